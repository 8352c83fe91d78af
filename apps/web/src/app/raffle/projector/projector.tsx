"use client";

import type { Language } from "@fairdraw/core/languages";
import { raffleTitle } from "@fairdraw/core/raffle";
import { type ReactElement, useState } from "react";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { Ticket } from "@/drawings/ticket.tsx";
import { InLanguage, useWords } from "@/language/words.tsx";
import { RoomsRaffle } from "@/raffle/stage.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Stack } from "@/ui/layout.tsx";
import { ProjectorFrame } from "../../bingo/projector/frame.tsx";
import { type RaffleOnShow, useHostsShow } from "../projector-channel.ts";
import styles from "./projector.module.css";

function Screen({ show }: { show: RaffleOnShow | null }): ReactElement {
  const { say, tell, language } = useWords();
  return (
    <ProjectorFrame name="Raffle projector" lang={language}>
      {show?.view ? (
        <RoomsRaffle view={show.view} proof={show.proof} />
      ) : (
        <div className={styles.waiting}>
          <Ticket colour="Yellow" large={raffleTitle(show ?? { title: "" }, tell)} />
          <h2>{say(show ? "raffle-tickets-ready" : "raffle-awaits-host")}</h2>
          {!show && (
            <Stack centred lang="en">
              <p>This window follows the raffle that is drawn in another window of the same browser.</p>
              <ButtonLink path="/raffle/" target="_blank">
                Open the raffle
              </ButtonLink>
            </Stack>
          )}
        </div>
      )}
    </ProjectorFrame>
  );
}

/** Follows the raffle that is run in another window of this browser. It keeps the room's language while that is away. */
export function Projector(): ReactElement {
  const show = useHostsShow();
  const [language, setLanguage] = useState<Language>();
  if (show && show.language !== language) setLanguage(show.language);
  useWakeLock(show !== null);
  return (
    <InLanguage language={language}>
      <Screen show={show} />
    </InLanguage>
  );
}
