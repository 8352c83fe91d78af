const formats = new Map<string, Intl.NumberFormat>();

/** Whole cents as bare digits, such as `1234.50`. */
export function amountDigits(cents: number): string {
  const digits = String(Math.abs(cents)).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** Whole cents as a sentence shows them, such as `$1,234.50`. */
export function showAmount(cents: number, currency: string = "USD", locale: string = "en"): string {
  const key = `${currency} ${locale}`;
  let format = formats.get(key);
  if (!format) {
    format = new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay: "narrowSymbol" });
    formats.set(key, format);
  }
  // Given as text, the amount never becomes a floating-point fraction.
  return format.format(amountDigits(cents) as Intl.StringNumericLiteral);
}
