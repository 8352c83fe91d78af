import { type Card, FACE_LABELS, isRed, SUIT_SYMBOLS } from "@fairdraw/core/cards";
import { countOf } from "@fairdraw/core/input";
import type { ReactElement } from "react";
import { classes } from "@/lib/styling.ts";
import { PlayingCard } from "@/things/playing-card.tsx";
import { Hint } from "@/ui/layout.tsx";
import styles from "./card-table.module.css";
import type { Table } from "./moves.ts";

/** The deck, and beside it the cards drawn from it. */
export function Piles({ table: { remaining, drawn }, peeking }: { table: Table; peeking: boolean }): ReactElement {
  const last = drawn.at(-1);
  return (
    <div className={styles.piles}>
      <figure>
        <div className={classes(styles.place, remaining.length > 1 && styles.thick)}>
          {remaining.length > 0 && <PlayingCard card={peeking ? remaining[0] : null} />}
        </div>
        <figcaption>{countOf(remaining.length, "card")} left</figcaption>
      </figure>
      <figure>
        <div className={classes(styles.place, drawn.length > 1 && styles.thick)}>
          {last && <PlayingCard key={last.number} card={last} dealt={0} />}
        </div>
        <figcaption>{drawn.length} drawn</figcaption>
      </figure>
    </div>
  );
}

/** Each player's cards, which arrive one at a time round the table. */
export function Hands({ hands }: { hands: Card[][] }): ReactElement {
  if (hands.length === 0) return <p className={styles.noHands}>The hands will be dealt here.</p>;
  return (
    <ol className={styles.hands} aria-label="Hands">
      {hands.map((hand, seat) => (
        <li key={hand[0].number}>
          <h2>Player {seat + 1}</h2>
          <div className={styles.hand}>
            {hand.map((card, turn) => (
              <PlayingCard key={card.number} card={card} dealt={turn * hands.length + seat} />
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The cards still in the deck, next one first. */
export function Remaining({ cards }: { cards: Card[] }): ReactElement {
  if (cards.length === 0) return <Hint>The deck is empty. Reset it, or take a new one.</Hint>;
  return (
    <ol className={styles.remaining} aria-label="The cards that remain, next one first">
      {cards.map((card) => (
        <li key={card.number} className={classes(isRed(card) && styles.red)}>
          <span role="img" aria-label={String(card)}>
            {FACE_LABELS[card.face]}
            {SUIT_SYMBOLS[card.suit]}
          </span>
        </li>
      ))}
    </ol>
  );
}
