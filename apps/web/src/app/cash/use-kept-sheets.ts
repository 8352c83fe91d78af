import { type CashSheet, EMPTY_SHEET } from "@fairdraw/core/cash";
import { CURRENCY_CODES, type CurrencyCode } from "@fairdraw/core/money";
import { useEffect, useState } from "react";

const KEY = "fairdraw/cash/1";

/** The count in each currency, as typed, and the currency on show. */
export interface Sheets {
  currency: CurrencyCode;
  sheets: Partial<Record<CurrencyCode, CashSheet>>;
}

const NOTHING_COUNTED: Sheets = { currency: "USD", sheets: {} };

function textsIn(value: unknown): Record<string, string> {
  return Object.fromEntries(
    Object.entries(Object(value)).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
}

/** Keeps whatever of the stored value has the right form. */
function load(): Sheets {
  try {
    const stored = Object(JSON.parse(localStorage.getItem(KEY) ?? "{}")) as { currency?: unknown; sheets?: unknown };
    const sheets = Object.entries<{ counts?: unknown } | null>(Object(stored.sheets)).map(([code, sheet]) => [
      code,
      { ...EMPTY_SHEET, ...textsIn(sheet), counts: textsIn(sheet?.counts) },
    ]);
    const currency = CURRENCY_CODES.find((code) => code === stored.currency) ?? NOTHING_COUNTED.currency;
    return { currency, sheets: Object.fromEntries(sheets) };
  } catch {
    return NOTHING_COUNTED;
  }
}

/** The counts, kept across reloads and alike in every tab; a way to change them; and whether the browser is keeping them. */
export function useKeptSheets(): [kept: Sheets, keep: (sheets: Sheets) => void, isKept: boolean] {
  const [sheets, setSheets] = useState(NOTHING_COUNTED);
  const [isKept, setIsKept] = useState(true);

  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key === KEY) setSheets(load());
    };
    setSheets(load());
    window.addEventListener("storage", follow);
    return () => window.removeEventListener("storage", follow);
  }, []);

  function keep(changed: Sheets): void {
    setSheets(changed);
    try {
      localStorage.setItem(KEY, JSON.stringify(changed));
      setIsKept(true);
    } catch {
      setIsKept(false);
    }
  }

  return [sheets, keep, isKept];
}
