"use client";

import { attempt } from "@fairdraw/core/base";
import { parseCardLink } from "@fairdraw/core/bingo/phones";
import { audienceIn } from "@fairdraw/core/languages";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { useLink } from "@/browser/use-link.ts";
import { InPlayersLanguage, LanguageChoice } from "@/language/players-language.tsx";
import { tellRefusal } from "@/language/refusals.tsx";
import { useWords } from "@/language/words.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./card.module.css";
import { PlayerScreen } from "./player-screen.tsx";

function Cards({ fragment }: { fragment: string }): ReactElement {
  const words = useWords();
  const player = attempt(() => parseCardLink(fragment));
  if (player.ok) return <PlayerScreen player={player.value} />;
  return (
    <Stack centred className={styles.empty}>
      <h1>{words.say("card-page-title")}</h1>
      {fragment === "" ? (
        <>
          <p>{words.say("card-page-no-link")}</p>
          <ButtonLink path="/bingo/phones/">{words.say("card-page-for-host")}</ButtonLink>
        </>
      ) : (
        <Notice tone="error">{tellRefusal(player.error, words)}</Notice>
      )}
    </Stack>
  );
}

/** The cards that the page's link holds, or why there are none. */
export function LinkedCards(): ReactElement {
  const { fragment } = useLink();
  const { language, careHome } = audienceIn(fragment ?? "");
  return (
    <main className={classes("on-felt", styles.page, careHome && "care-home on-a-phone")}>
      {fragment !== null && (
        <InPlayersLanguage evening={language} title="card-page-title">
          <Cards key={fragment} fragment={fragment} />
          <LanguageChoice />
        </InPlayersLanguage>
      )}
    </main>
  );
}
