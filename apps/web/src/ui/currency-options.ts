import { CURRENCY_CODES, KNOWN_CODES, nameOfCurrency } from "@fairdraw/core/money";

/** Every currency, as a `Select` offers it. The code comes first, so that typing it jumps there. */
export const CURRENCY_OPTIONS = [...new Set([...KNOWN_CODES, ...CURRENCY_CODES])].map((value) => ({
  value,
  label: `${value}, ${nameOfCurrency(value)}`,
  group: KNOWN_CODES.includes(value) ? "Widely used" : "All others",
}));
