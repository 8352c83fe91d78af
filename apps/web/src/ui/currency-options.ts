import { aboutCurrency, CURRENCY_CODES } from "@fairdraw/core/money";

/** Every currency, as a `Select` offers it. */
export const CURRENCY_OPTIONS = CURRENCY_CODES.map((value) => ({
  value,
  label: `${value}, ${aboutCurrency(value).name}`,
}));
