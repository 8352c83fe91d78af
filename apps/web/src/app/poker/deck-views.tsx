import { type DealerSnapshot, rarityNote, type Showdown } from "@fairdraw/core/poker";
import type { Card } from "@fairdraw/core/poker/deck";
import { countOf, say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { CardChips } from "@/drawings/card-chips.tsx";
import { PlayingCard } from "@/drawings/playing-card.tsx";
import { Hint } from "@/ui/layout.tsx";
import styles from "./dealer.module.css";
import { HandName } from "./hand-name.tsx";

/** The deck, and beside it the cards drawn from it. */
export function Piles({ remaining, drawn, peeking }: DealerSnapshot & { peeking: boolean }): ReactElement {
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

/** Each player's cards, which arrive one at a time round the table, and what they make. The winning cards are lit. */
export function Hands({ result }: { result?: Showdown }): ReactElement {
  if (!result) return <p className={styles.noHands}>The hands will be dealt here.</p>;
  const { hands, winners } = result;
  return (
    <>
      <ol className={styles.hands} aria-label="Hands">
        {hands.map(({ cards }, seat) => (
          <li key={cards[0].number}>
            <h2>Player {seat + 1}</h2>
            <div className={styles.hand}>
              {cards.map((card, turn) => (
                <PlayingCard
                  key={card.number}
                  card={card}
                  dealt={turn * hands.length + seat}
                  lit={winners.includes(seat)}
                />
              ))}
            </div>
            <HandName result={result} seat={seat} />
          </li>
        ))}
      </ol>
      <Hint>{say(rarityNote(result))}</Hint>
    </>
  );
}

/** The cards still in the deck, next one first. */
export function Remaining({ cards }: { cards: Card[] }): ReactElement {
  if (cards.length === 0) return <Hint>The deck is empty. Reset it, or take a new one.</Hint>;
  return <CardChips label="The cards that remain, next one first" cards={cards} />;
}
