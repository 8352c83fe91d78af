import { type CurrencyCode, denominationsOf, type Pieces } from "@fairdraw/core/money";

export { KNOWN_CODES } from "@fairdraw/core/money";

function stockOf(currency: CurrencyCode, countOf: (value: number, place: number) => number): Pieces {
  return Object.fromEntries(denominationsOf(currency).map((value, place) => [value, countOf(value, place)]));
}

/** Boxes that test the search in different ways. */
export const STOCKS: Record<string, (currency: CurrencyCode) => Pieces> = {
  "a full box": (currency) => stockOf(currency, () => 1_000_000),
  "few notes": (currency) => stockOf(currency, (value) => (value >= 500 ? 3 : 1_000_000)),
  // There is plenty of money, and a common divisor rules nothing out, but .99 and .95 cannot be made.
  "no way to pay": (currency) => stockOf(currency, (value, place) => (value >= 100 ? 1_000_000 : Number(place === 0))),
};

/** 999.99 or 999,999.99 in cents, rounded down to what the currency's coins can make. */
export function amountOf(size: string, currency: CurrencyCode): number {
  return (size === "small" ? 100_000 : 100_000_000) - denominationsOf(currency)[0];
}
