"use client";

import { type ReactElement, useEffect, useSyncExternalStore } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import styles from "./caller/caller.module.css";
import { Caller } from "./caller/caller.tsx";
import { useNoStrayTaps } from "./caller/use-once.ts";
import { Setup } from "./setup/setup.tsx";
import type { KeptEvening } from "./storage/kept-evening.ts";
import { type Night, useNight } from "./use-night.ts";

function Elsewhere({ onTakeBack, onLeave }: { onTakeBack: () => void; onLeave: () => void }): ReactElement {
  return (
    <Felt className={styles.elsewhere}>
      <h2>Bingo is being called in another tab</h2>
      <p role="alert">Only one tab can call at a time. If you call from here, the other one stops.</p>
      <Row centred>
        <Button tone="primary" onClick={onTakeBack}>
          Call from here
        </Button>
        <ButtonLink path="/bingo/projector/">Make this tab the projector</ButtonLink>
        <Button onClick={onLeave}>Go to the set-up</Button>
      </Row>
    </Felt>
  );
}

function OpenEvening({ kept, night }: { kept: KeptEvening; night: Night }): ReactElement {
  const shown = useSyncExternalStore(kept.subscribe, kept.shown);
  const { leave, question } = night;

  useEffect(() => {
    if (!shown.unsaved) return undefined;
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  }, [shown.unsaved]);

  return (
    <>
      {shown.isElsewhere ? (
        <Elsewhere onTakeBack={() => night.takeBack(kept)} onLeave={leave} />
      ) : (
        <Caller kept={kept} shown={shown} isInterrupted={question !== null} onLeave={leave} />
      )}
      <ConfirmDialog
        open={question !== null}
        title="Leave without saving?"
        confirmLabel="Leave it"
        onConfirm={() => question?.leave()}
        onCancel={() => question?.stay()}
      >
        This browser could not store the latest moves. They are lost unless you have downloaded the record.
      </ConfirmDialog>
    </>
  );
}

/** The set-up or the caller. It brings its own frame, since only the caller fills the window. */
export function BingoNight(): ReactElement {
  const night = useNight();
  const { place } = night;
  useNoStrayTaps();
  return (
    <PageFrame
      path="/bingo/"
      title="Bingo"
      lead="Call one game or a whole evening, with a draw that anyone can check."
      fill={place.at === "caller"}
    >
      {place.at === "set-up" && (
        <Setup key={JSON.stringify(place)} linked={place.linked} problem={place.problem} onOpen={night.call} />
      )}
      {place.at === "caller" && <OpenEvening kept={place.kept} night={night} />}
    </PageFrame>
  );
}
