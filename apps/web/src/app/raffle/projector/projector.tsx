"use client";

import type { ReactElement } from "react";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { Ticket } from "@/drawings/ticket.tsx";
import { RoomsRaffle } from "@/raffle/stage.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { ProjectorFrame } from "../../bingo/projector/frame.tsx";
import { useHostsShow } from "../projector-channel.ts";
import styles from "./projector.module.css";

/** Follows the raffle that is run in another window of this browser. */
export function Projector(): ReactElement {
  const show = useHostsShow();
  useWakeLock(show !== null);
  return (
    <ProjectorFrame name="Raffle projector">
      {show?.view ? (
        <RoomsRaffle view={show.view} proof={show.proof} />
      ) : (
        <div className={styles.waiting}>
          <Ticket colour="Yellow" large={show?.title.trim() || "Raffle"} />
          <h2>{show ? "Have your tickets ready" : "Waiting for the host"}</h2>
          {!show && (
            <>
              <p>This window follows the raffle that is drawn in another window of the same browser.</p>
              <ButtonLink path="/raffle/" target="_blank">
                Open the raffle
              </ButtonLink>
            </>
          )}
        </div>
      )}
    </ProjectorFrame>
  );
}
