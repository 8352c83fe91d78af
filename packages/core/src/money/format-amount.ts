import { checkCall, InputError } from "../base/index.ts";
import { amountDigits, showAmount } from "../words/index.ts";
import { CURRENCY_CODES, type CurrencyCode, parseCurrency } from "./currency.ts";

function checkCents(cents: number): number {
  if (Number.isSafeInteger(cents)) return cents;
  throw new InputError({ code: "not-whole-cents", found: cents }, "amount");
}

/** Minor units as bare digits, such as `1234.50`: the same in every locale, and fit to be typed back. */
export function plainAmount(cents: number, currency: CurrencyCode): string {
  return amountDigits(checkCents(cents), currency);
}

/**
 * Minor units as people read them, such as `$1,234.50` or `-$0.01`, with the decimals that ISO 4217 gives the currency.
 * @param locale Whose way of writing to follow.
 */
export function formatAmount(cents: number, currency: CurrencyCode = "USD", locale: string = "en"): string {
  checkCall("formatAmount", cents, currency, locale);
  return showAmount(checkCents(cents), CURRENCY_CODES.includes(currency) ? currency : parseCurrency(currency), locale);
}
