import type { HandOut } from "@fairdraw/core/bingo/evening";
import { handOutFact } from "@fairdraw/core/bingo/phones";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { ShortList } from "@/ui/folded.tsx";
import { Hint } from "@/ui/layout.tsx";
import styles from "./evening.module.css";
import { useEvening } from "./use-evening.ts";

interface LedgerListProps {
  showable?: HandOut[];
  onShow?: (handOut: HandOut) => void;
}

/** The cards that are out, the latest first. The codes of those that are `showable` can be asked for again. */
export function LedgerList({ showable, onShow }: LedgerListProps): ReactElement {
  const { ledger, stock, press } = useEvening();
  const [asked, setAsked] = useState<{ number: number; line: string; isRoom: boolean } | null>(null);
  const entries = ledger.handOuts
    .map((handOut, place) => ({ handOut, number: place + 1, line: say(handOutFact(stock, handOut)) }))
    .reverse();
  if (entries.length === 0) return <Hint>No cards have been printed or handed out for this evening.</Hint>;

  function takeBack(): void {
    if (asked) press({ type: "take-back", handOut: asked.number });
    setAsked(null);
  }

  return (
    <>
      <ShortList className={styles.ledger} aria-label="Cards that are out" most={8} others="earlier">
        {entries.map(({ handOut, number, line }) => (
          <li key={number}>
            <span>{line}</span>
            {showable?.includes(handOut) && (
              <Button tone="quiet" aria-label={`Show ${line}`} onClick={() => onShow?.(handOut)}>
                Show
              </Button>
            )}
            <Button
              tone="quiet"
              aria-label={`Take back ${line}`}
              onClick={() => setAsked({ number, line, isRoom: handOut.to === "room" })}
            >
              Take back
            </Button>
          </li>
        ))}
      </ShortList>
      <ConfirmDialog
        open={asked !== null}
        title={`Take back ${asked?.line}?`}
        confirmLabel="Take back"
        onConfirm={takeBack}
        onCancel={() => setAsked(null)}
      >
        Do so only if nobody will play on them: they go out of play, and may be given to someone else.
        {asked?.isRoom && " That closes the live room too, and its players lose their seats."}
      </ConfirmDialog>
    </>
  );
}
