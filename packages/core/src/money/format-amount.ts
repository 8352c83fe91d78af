import { InputError } from "../base/index.ts";
import type { CurrencyCode } from "./currency.ts";

const formats = new Map<string, Intl.NumberFormat>();

/** Cents as bare digits, such as `1234.50`: the same in every locale, and fit to be typed back. */
export function plainAmount(cents: number): string {
  if (!Number.isSafeInteger(cents))
    throw new InputError(`An amount must be whole cents, not ${String(cents)}.`, "amount");
  const digits = String(Math.abs(cents)).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/**
 * Cents as people read them, such as `$1,234.50` or `-$0.01`.
 * @param locale Whose way of writing to follow.
 */
export function formatAmount(cents: number, currency: CurrencyCode = "USD", locale: string = "en"): string {
  const key = `${currency} ${locale}`;
  let format = formats.get(key);
  if (!format) {
    format = new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay: "narrowSymbol" });
    formats.set(key, format);
  }
  // Given as text, the amount never becomes a floating-point fraction.
  return format.format(plainAmount(cents) as Intl.StringNumericLiteral);
}
