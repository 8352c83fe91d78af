import type { BingoCard as Card } from "@fairdraw/core/bingo/cards";
import type { Variant } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { variables } from "@/browser/styling.ts";
import { BingoCard } from "@/drawings/bingo-card.tsx";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import styles from "./card.module.css";

interface CardsToDaubProps {
  variant: Variant;
  cards: readonly { card: Card; marked: Iterable<number>; hinted?: Iterable<number> }[];
  /** Gets the card's number, and the item that was tapped. */
  onDaub: (card: number, item: number) => void;
}

/** A player's cards, each over its id. `--squares-height` says how much height the squares of one may take. */
export function CardsToDaub({ variant, cards, onDaub }: CardsToDaubProps): ReactElement {
  const [{ noun, grid }, { say, pieces }] = [variant, useWords()];
  return (
    <ul className={styles.cards} style={variables({ "--columns": grid.columns, "--rows": grid.rows })}>
      {cards.map(({ card: { number, id, rows }, marked, hinted }) => (
        <li key={number}>
          <BingoCard
            variant={variant}
            rows={rows}
            label={say("card-with-id", { noun, card: id })}
            marked={new Set(marked)}
            hinted={new Set(hinted)}
            onDaub={(item) => onDaub(number, item)}
            footer={sentence(pieces("card-with-id", { noun, card: <strong className={styles.id}>{id}</strong> }))}
          />
        </li>
      ))}
    </ul>
  );
}
