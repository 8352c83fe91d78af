import { type Card, cardLabel, isRed } from "@fairdraw/core/poker/deck";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import styles from "./card-chips.module.css";

/** A list of cards, each as small as its corner. */
export function CardChips({ label, cards }: { label: string; cards: readonly Card[] }): ReactElement {
  return (
    <ol className={styles.chips} aria-label={label}>
      {cards.map((card) => (
        <li key={card.number} className={classes(isRed(card) && styles.red)}>
          <span role="img" aria-label={String(card)}>
            {cardLabel(card)}
          </span>
        </li>
      ))}
    </ol>
  );
}
