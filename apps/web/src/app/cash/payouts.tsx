import { type CurrencyCode, formatAmount } from "@fairdraw/core/money";
import { NO_WAY_FOUND, type Payout } from "@fairdraw/core/money/cash";
import type { ReactElement } from "react";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./cash.module.css";
import { PieceList } from "./piece-list.tsx";

interface PayoutsProps {
  payouts: readonly Payout[];
  currency: CurrencyCode;
  isCounted: boolean;
}

/** Who gets what and, once the box is counted, in which pieces. */
export function Payouts({ payouts, currency, isCounted }: PayoutsProps): ReactElement {
  const lacksPieces = payouts.some((payout) => !payout.pieces);
  return (
    <>
      <ul className={styles.payouts}>
        {[...payouts.entries()].map(([place, { who, cents, pieces }]) => (
          <li key={place}>
            <p>
              {who}: <strong>{formatAmount(cents, currency)}</strong>
            </p>
            {pieces && <PieceList pieces={pieces} currency={currency} />}
          </li>
        ))}
      </ul>
      {lacksPieces && isCounted && <Notice tone="warning">{NO_WAY_FOUND}</Notice>}
      {lacksPieces && !isCounted && <Hint>Count the box to see the pieces for each.</Hint>}
    </>
  );
}
