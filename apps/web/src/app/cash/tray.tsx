import { type CurrencyCode, denominationsOf, formatAmount, totalOf } from "@fairdraw/core/money";
import { type CashSheet, formatDenomination, type SheetReading } from "@fairdraw/core/money/cash";
import type { KeyboardEvent, ReactElement } from "react";
import { Field } from "@/ui/field.tsx";
import styles from "./cash.module.css";
import { PiecePicture } from "./piece-list.tsx";

interface TrayProps {
  currency: CurrencyCode;
  counts: CashSheet["counts"];
  reading: SheetReading;
  onChange: (counts: CashSheet["counts"]) => void;
}

/** A number pad has Enter and no Tab. */
function goOnAtEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key === "Enter") event.currentTarget.closest("li")?.nextElementSibling?.querySelector("input")?.focus();
}

/** A compartment for each coin and note, to type its count in. */
export function Tray({ currency, counts, reading, onChange }: TrayProps): ReactElement {
  return (
    <ul className={styles.tray}>
      {denominationsOf(currency).map((value) => (
        <li key={value}>
          <span className={styles.picture}>
            <PiecePicture value={value} currency={currency} />
          </span>
          <Field
            label={`${formatDenomination(value, currency)} pieces`}
            hidesLabel
            className={styles.count}
            inputMode="numeric"
            enterKeyHint="next"
            value={counts[value] ?? ""}
            error={reading.mistakes[value]?.message}
            hint={formatAmount(totalOf({ [value]: reading.pieces[value] ?? 0 }), currency)}
            onChange={(text) => onChange({ ...counts, [value]: text })}
            onKeyDown={goOnAtEnter}
          />
        </li>
      ))}
    </ul>
  );
}
