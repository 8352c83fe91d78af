import {
  aboutCurrency,
  type CurrencyCode,
  formatAmount,
  notesOf,
  type Pieces,
  pilesOf,
  unitOfCurrency,
} from "@fairdraw/core/money";
import { formatDenomination, type Payouts } from "@fairdraw/core/money/cash";
import { formatCount, say, sayIn } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { useLocale } from "@/browser/amounts.ts";
import { Bill, Coin } from "@/drawings/money.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./cash.module.css";

/** In whole units. It decides only how the pieces of a currency that has no known ones are drawn. */
const LIKELY_FIRST_NOTE = 20;

/** A coin or a note. A dollar, which is both, is drawn as the commoner note. */
export function PiecePicture({ value, currency }: { value: number; currency: CurrencyCode }): ReactElement {
  const notes = notesOf(currency);
  const isLarge = value >= (notes[0] ?? LIKELY_FIRST_NOTE * unitOfCurrency(currency));
  const Piece = notes.includes(value) || (isLarge && !aboutCurrency(currency).coins.includes(value)) ? Bill : Coin;
  // A sign in letters, as in `CHF 20`, would leave the figure too small to read.
  return <Piece cents={value} label={formatDenomination(value, currency).replace(/^\D+\s/, "")} />;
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

/** Who gets what and, once the box is counted, in which pieces. */
export function PayoutList({ rows, snag, isShort, currency }: Payouts & { currency: CurrencyCode }): ReactElement {
  const locale = useLocale();
  return (
    <>
      {rows.length > 0 && (
        <ul className={styles.payouts}>
          {[...rows.entries()].map(([place, { who, cents, pieces, isUnpaid }]) => (
            <li key={place}>
              <p>
                {say(who)}: <strong>{formatAmount(cents, currency, locale)}</strong>
              </p>
              {pieces && <PieceList pieces={pieces} currency={currency} />}
              {isUnpaid && <Hint>{say({ code: "share-unpaid" })}</Hint>}
            </li>
          ))}
        </ul>
      )}
      {snag && (isShort ? <Notice tone="warning">{sayIn(locale, snag)}</Notice> : <Hint>{sayIn(locale, snag)}</Hint>)}
    </>
  );
}
