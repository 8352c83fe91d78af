import { type CurrencyCode, formatAmount, notesOf, type Pieces, pilesOf } from "@fairdraw/core/money";
import { formatDenomination, type Payouts } from "@fairdraw/core/money/cash";
import { formatCount, say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Bill, Coin } from "@/drawings/money.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./cash.module.css";

/** A coin or a note. A dollar, which is both, is drawn as the commoner note. */
export function PiecePicture({ value, currency }: { value: number; currency: CurrencyCode }): ReactElement {
  const Piece = notesOf(currency).includes(value) ? Bill : Coin;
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

/** Who gets what and, once the box is counted, in which pieces. */
export function PayoutList({ rows, snag, isShort, currency }: Payouts & { currency: CurrencyCode }): ReactElement {
  return (
    <>
      {rows.length > 0 && (
        <ul className={styles.payouts}>
          {[...rows.entries()].map(([place, { who, cents, pieces, isUnpaid }]) => (
            <li key={place}>
              <p>
                {say(who)}: <strong>{formatAmount(cents, currency)}</strong>
              </p>
              {pieces && <PieceList pieces={pieces} currency={currency} />}
              {isUnpaid && <Hint>{say({ code: "share-unpaid" })}</Hint>}
            </li>
          ))}
        </ul>
      )}
      {snag && (isShort ? <Notice tone="warning">{say(snag)}</Notice> : <Hint>{say(snag)}</Hint>)}
    </>
  );
}
