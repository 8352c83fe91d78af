import { listInWords } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Row } from "@/ui/layout.tsx";
import { type Evening, useEvening } from "../evening/use-evening.ts";
import styles from "./live.module.css";

const MOST_NAMED = 6;

/** Accepts the claims that wait, and shows them as checked, with the ways on from there. */
export function acceptClaims({ press, open }: Evening): void {
  if (open !== "claim") press({ type: "open", panel: "claim" });
  press({ type: "accept-claims" });
}

/** The true claims from phones. It never takes the focus, so a Space that was meant for a ball accepts nothing. */
export function ClaimsBar({ onGone }: { onGone?: () => void }): ReactElement | null {
  const evening = useEvening();
  const { phoneClaims, awaitsTies, press } = evening;
  const [asksAbout, setAsksAbout] = useState<number | null>(null);
  const count = phoneClaims.length;
  if (count === 0) return null;
  const [claims, named] = [count === 1 ? "the claim" : `the ${count} claims`, phoneClaims.slice(0, MOST_NAMED)];
  // The marks keep a name that is written from the right apart from its neighbours.
  const holders = named.map(({ holder, card }) => `\u2068${holder}\u2069 (${card.id})`);
  const who = listInWords(count > named.length ? [...holders, `${count - named.length} more`] : holders);

  function turnDown(): void {
    setAsksAbout(null);
    press({ type: "dismiss-claims" });
    onGone?.();
  }

  return (
    <section className={styles.claims} aria-label="Claims from phones">
      <p role="alert">
        <strong>Bingo!</strong> {who} {count === 1 ? "has" : "have"} the pattern.
      </p>
      <Row>
        <span role="status">
          {awaitsTies ? "Waiting for ties…" : <span className="unseen">The wait for ties is over.</span>}
        </span>
        {!awaitsTies && (
          <>
            <Button onClick={() => setAsksAbout(count)}>Turn down</Button>
            <Button tone="primary" aria-keyshortcuts="P" onClick={() => acceptClaims(evening)}>
              Accept {claims}{" "}
              <span aria-hidden="true">
                <kbd>P</kbd>
              </span>
            </Button>
          </>
        )}
      </Row>
      <ConfirmDialog
        open={asksAbout === count}
        title={`Turn down ${claims}?`}
        confirmLabel="Turn down"
        onConfirm={turnDown}
        onCancel={() => setAsksAbout(null)}
      >
        The check was good. If you turn it down, no prize goes to {who}, and the game goes on.
      </ConfirmDialog>
    </section>
  );
}
