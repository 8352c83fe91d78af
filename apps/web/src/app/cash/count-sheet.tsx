import { aboutCurrency, type CurrencyCode, formatAmount, type Pieces, totalOf } from "@fairdraw/core/money";
import { type Balance, formatDenomination } from "@fairdraw/core/money/cash";
import { formatCount, sayIn } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { useLocale } from "@/browser/amounts.ts";
import styles from "./count-sheet.module.css";

interface CountSheetProps {
  currency: CurrencyCode;
  denominations: readonly number[];
  pieces: Pieces;
  balance: Balance;
}

/** The count on paper, to be signed by two people. It is all that the page prints. */
export function CountSheet({ currency, denominations, pieces, balance }: CountSheetProps): ReactElement {
  const { count, due, float, expected, paid, handedOver } = balance;
  const locale = useLocale();
  const show = (cents: number): string => formatAmount(cents, currency, locale);
  const parts: [heading: string, Pieces][] = totalOf(handedOver) > 0 ? [["Hand over", handedOver]] : [];
  if (count.keep) parts.push(["Keep", count.keep], ["Bank", count.deposit]);
  return (
    <div className={styles.sheet}>
      <h2>Cash count in {aboutCurrency(currency).name}</h2>
      <div className={styles.lines}>
        <p>Event</p>
        <p>Date</p>
      </div>
      <table>
        <thead>
          <tr>
            {["Piece", "Count", "Worth", ...parts.map(([name]) => name)].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {denominations.map((value) => (
            <tr key={value}>
              <th>{formatDenomination(value, currency)}</th>
              <td>{formatCount(pieces[value] ?? 0)}</td>
              <td>{show(totalOf({ [value]: pieces[value] ?? 0 }))}</td>
              {parts.map(([column, part]) => (
                <td key={column}>{formatCount(part[value] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th colSpan={2}>Total</th>
            <td>{show(count.total)}</td>
            {parts.map(([column, part]) => (
              <td key={column}>{show(totalOf(part))}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p>
        {float !== null && `Float: ${show(float)}. `}
        {!count.keep && "The box cannot make it exactly. "}
        {expected !== null && `Expected takings: ${show(expected)}. `}
        {paid !== null && `Already paid out: ${show(paid)}. `}
        {due && <strong>{sayIn(locale, due.verdict)}</strong>}
      </p>
      {["Counted by", "Checked by"].map((role) => (
        <div key={role} className={styles.lines}>
          <p>{role}</p>
          <p>Signature</p>
        </div>
      ))}
    </div>
  );
}
