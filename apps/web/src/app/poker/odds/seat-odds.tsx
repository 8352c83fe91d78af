import type { HoldemOdds, Outs } from "@fairdraw/core/poker";
import { formatOddsChance, say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { variables } from "@/browser/styling.ts";
import { CardChips } from "@/drawings/card-chips.tsx";
import styles from "./odds.module.css";

/** One hand's equity as a figure and a bar, and its outs. */
export function SeatOdds({ odds, seat, outs }: { odds: HoldemOdds; seat: number; outs?: Outs }): ReactElement {
  const { equity } = odds.hands[seat];
  return (
    <>
      <p className={styles.equity}>
        <strong>{formatOddsChance(equity, odds)}</strong>
        <span className={styles.bar} style={variables({ "--share": equity })} />
      </p>
      {outs && <p>{say(outs)}</p>}
      {outs && outs.toLead.length > 0 && <CardChips label={`Outs of Player ${seat + 1}`} cards={outs.toLead} />}
      {outs && outs.toTie.length > 0 && (
        <>
          <p>To tie:</p>
          <CardChips label={`Cards that tie for Player ${seat + 1}`} cards={outs.toTie} />
        </>
      )}
    </>
  );
}
