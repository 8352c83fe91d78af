import { type CurrencyCode, formatAmount, totalOf } from "@fairdraw/core/money";
import { type CashSheet, formatDenomination, type SheetReading } from "@fairdraw/core/money/cash";
import type { KeyboardEvent, ReactElement } from "react";
import { useLocale } from "@/browser/amounts.ts";
import { Field } from "@/ui/field.tsx";
import styles from "./cash.module.css";
import { PiecePicture } from "./piece-list.tsx";

interface TrayProps {
  currency: CurrencyCode;
  counts: CashSheet["counts"];
  reading: SheetReading;
  onChange: (counts: CashSheet["counts"]) => void;
}

/** The space that may break in a narrow compartment. One between digits may not. */
const BESIDE_A_SIGN = /(?<=\D)\s|\s(?=\D)/g;

/** A number pad has Enter and no Tab. */
function goOnAtEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key === "Enter") event.currentTarget.closest("li")?.nextElementSibling?.querySelector("input")?.focus();
}

/** A compartment for each coin and note, to type its count in. */
export function Tray({ currency, counts, reading, onChange }: TrayProps): ReactElement {
  const locale = useLocale();
  return (
    <ul className={styles.tray}>
      {reading.denominations.map((value) => (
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
            hint={formatAmount(totalOf({ [value]: reading.pieces[value] ?? 0 }), currency, locale).replace(
              BESIDE_A_SIGN,
              " ",
            )}
            onChange={(text) => onChange({ ...counts, [value]: text })}
            onKeyDown={goOnAtEnter}
          />
        </li>
      ))}
    </ul>
  );
}
