import { CURRENCY_CODES, type CurrencyCode } from "@fairdraw/core/money";
import { type CashSheet, EMPTY_SHEET } from "@fairdraw/core/money/cash";
import { useMemo, useState } from "react";
import { remember, useStoredText, valueIn } from "@/browser/stored-text.ts";

const KEY = "fairdraw/cash/1";

/** The count in each currency, as typed, and the currency on show. */
export interface Sheets {
  currency: CurrencyCode;
  sheets: Partial<Record<CurrencyCode, CashSheet>>;
}

function textsIn(value: unknown): Record<string, string> {
  return Object.fromEntries(
    Object.entries(Object(value)).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
}

/** Keeps whatever of the stored value has the right form. */
function sheetsIn(value: unknown): Sheets {
  const stored = Object(value) as { currency?: unknown; sheets?: unknown };
  const sheets = Object.entries<{ counts?: unknown } | null>(Object(stored.sheets)).map(([code, sheet]) => [
    code,
    { ...EMPTY_SHEET, ...textsIn(sheet), counts: textsIn(sheet?.counts) },
  ]);
  return {
    currency: CURRENCY_CODES.find((code) => code === stored.currency) ?? "USD",
    sheets: Object.fromEntries(sheets),
  };
}

/** The counts, kept across reloads and alike in every tab; a way to change them; and whether the browser is keeping them. */
export function useKeptSheets(): [kept: Sheets, keep: (sheets: Sheets) => void, isKept: boolean] {
  const text = useStoredText(KEY);
  const [isKept, setIsKept] = useState(true);
  const sheets = useMemo(() => sheetsIn(valueIn(text)), [text]);
  return [sheets, (changed) => setIsKept(remember(KEY, changed)), isKept];
}
