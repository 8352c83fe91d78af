import { type CurrencyCode, denominationsOf, type Pieces } from "@fairdraw/core/money";

export { KNOWN_CODES } from "@fairdraw/core/money";

function stockOf(currency: CurrencyCode, countOf: (size: number, place: number) => number): Pieces {
  // A size of 1 is a dollar, or twenty of the smallest coin where that is more.
  const dollar = Math.max(100, 20 * denominationsOf(currency)[0]);
  return Object.fromEntries(denominationsOf(currency).map((value, place) => [value, countOf(value / dollar, place)]));
}

/** Boxes that test the search in different ways. */
export const STOCKS: Record<string, (currency: CurrencyCode) => Pieces> = {
  "a full box": (currency) => stockOf(currency, () => 1_000_000),
  "few notes": (currency) => stockOf(currency, (size) => (size >= 5 ? 3 : 1_000_000)),
  // There is plenty of money, and a common divisor rules nothing out, but .99 and .95 cannot be made.
  "no way to pay": (currency) => stockOf(currency, (size, place) => (size >= 1 ? 1_000_000 : Number(place === 0))),
};

/** 99,999 or 99,999,999 minor units, rounded down to what the currency's coins can make. */
export function amountOf(size: string, currency: CurrencyCode): number {
  return (size === "small" ? 100_000 : 100_000_000) - denominationsOf(currency)[0];
}
