"use client";

import { attempt, type InputError } from "@fairdraw/core/base";
import { audienceIn } from "@fairdraw/core/languages";
import { parseRoomLink } from "@fairdraw/core/live";
import type { ReactElement } from "react";
import { ownAddress } from "@/browser/public-address.ts";
import { useLink } from "@/browser/use-link.ts";
import { tellRefusal } from "@/language/refusals.tsx";
import { useWords } from "@/language/words.tsx";
import { CodeForm, RelayCheck } from "@/live/way-in.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Door, linkToPlay } from "./door.tsx";
import { Ground } from "./ground.tsx";
import { lastRoom } from "./kept-seats.ts";
import { Phone } from "./phone.tsx";

function WaysIn({ problem }: { problem: InputError | null }): ReactElement {
  const [words, last] = [useWords(), lastRoom()];
  return (
    <Door>
      {problem && <Notice tone="error">{tellRefusal(problem, words)}</Notice>}
      {last && (
        <ButtonLink path={`/play/${new URL(linkToPlay(ownAddress(), last)).hash}`} tone="primary" large>
          {words.say("door-back", { room: last })}
        </ButtonLink>
      )}
      <CodeForm linkTo={linkToPlay} isSecondary={last !== undefined} />
      <RelayCheck />
      <ButtonLink path="/bingo/" tone="quiet">
        {words.say("door-for-host")}
      </ButtonLink>
    </Door>
  );
}

/** The room that the page's link names, or else the ways to find one. */
export function LinkedRoom(): ReactElement {
  const { fragment } = useLink();
  const link = attempt(() => parseRoomLink(fragment ?? ""));
  if (link.ok) return <Phone key={fragment} link={link.value} />;
  return (
    <Ground evening={audienceIn(fragment ?? "")}>
      {fragment !== null && <WaysIn problem={fragment ? link.error : null} />}
    </Ground>
  );
}
