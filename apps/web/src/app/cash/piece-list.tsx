import { CURRENCIES, type CurrencyCode, type Pieces, pilesOf } from "@fairdraw/core/money";
import { formatDenomination } from "@fairdraw/core/money/cash";
import { formatCount } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Bill, Coin } from "@/drawings/money.tsx";
import styles from "./cash.module.css";

/** A coin or a note. A dollar, which is both, is drawn as the commoner note. */
export function PiecePicture({ value, currency }: { value: number; currency: CurrencyCode }): ReactElement {
  const Piece = CURRENCIES[currency].notes.some((units) => 100 * units === value) ? Bill : Coin;
  return <Piece cents={value} label={formatDenomination(value, currency)} />;
}

/** Some coins and notes, largest first. */
export function PieceList({ pieces, currency }: { pieces: Pieces; currency: CurrencyCode }): ReactElement {
  const piles = pilesOf(pieces);
  if (piles.length === 0) return <p>Nothing.</p>;
  return (
    <ul className={styles.pieces}>
      {piles.map(({ value, count }) => (
        <li key={value}>
          {formatCount(count)} × <span className="unseen">{formatDenomination(value, currency)}</span>
          <PiecePicture value={value} currency={currency} />
        </li>
      ))}
    </ul>
  );
}
