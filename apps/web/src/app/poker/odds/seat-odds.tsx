import { type Card, cardLabel, isRed } from "@fairdraw/core/poker/deck";
import { type HoldemOdds, nextCardsFor, nextCardsMethod, type Outs } from "@fairdraw/core/poker/odds";
import { formatChange, formatOddsChance, say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { CardChips } from "@/drawings/card-chips.tsx";
import { Hint } from "@/ui/layout.tsx";
import styles from "./odds.module.css";
import heat from "./range-grid.module.css";

interface SeatProps {
  odds: HoldemOdds;
  seat: number;
}

/** One hand's equity as a figure and a bar, and its outs. */
export function SeatOdds({ odds, seat, outs }: SeatProps & { outs?: Outs }): ReactElement {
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

/** One hand's equity after each card that can come next, best first. Each card is a button that deals it. */
export function NextCards({ odds, seat, onDeal }: SeatProps & { onDeal: (card: Card) => void }): ReactElement {
  return (
    <>
      <ol className={styles.next} aria-label={`Next cards for Player ${seat + 1}`}>
        {nextCardsFor(odds, seat).map(({ card, equity, change }) => (
          <li key={card.number}>
            <button
              type="button"
              className={heat.heat}
              style={variables({ "--equity": equity })}
              onClick={() => onDeal(card)}
            >
              <b className={classes(isRed(card) && styles.red)} role="img" aria-label={String(card)}>
                {cardLabel(card)}
              </b>{" "}
              <span>{Math.round(100 * equity)}%</span> <small>{formatChange(change)}</small>
            </button>
          </li>
        ))}
      </ol>
      <Hint>
        The equity after each card, and its change in points. {say(nextCardsMethod(odds))} Pick one to deal it.
      </Hint>
    </>
  );
}
