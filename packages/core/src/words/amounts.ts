import { decimalsOf } from "./iso-4217.ts";

const formats = new Map<string, Intl.NumberFormat>();

/** Whole minor units as bare digits, such as `1234.50`. */
export function amountDigits(cents: number, currency: string = "USD"): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(cents)).padStart(decimals + 1, "0");
  const figure = decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
  return cents < 0 ? `-${figure}` : figure;
}

/** Whole minor units as a sentence shows them, such as `$1,234.50`, with exactly the decimals of ISO 4217. */
export function showAmount(cents: number, currency: string = "USD", locale: string = "en"): string {
  const key = `${currency} ${locale}`;
  let format = formats.get(key);
  if (!format) {
    const decimals = decimalsOf(currency);
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    format = new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay: "narrowSymbol", ...digits });
    formats.set(key, format);
  }
  // Given as text, the amount never becomes a floating-point fraction.
  return format.format(amountDigits(cents, currency) as Intl.StringNumericLiteral);
}
