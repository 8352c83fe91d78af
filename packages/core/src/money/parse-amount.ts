import { checkCall, checkText, InputError, LIMITS, tidy } from "../base/index.ts";
import { decimalsOf, type Fact } from "../words/index.ts";
import { aboutCurrency, CURRENCY_CODES, type CurrencyCode, parseCurrency } from "./currency.ts";
import { decimalMarkOf, isCountedInLakhs, isSignOf } from "./writing.ts";

/** A sign, the digits with their marks, and a sign. */
const SIGNED = /^([^\d.,]*)([\d.,](?:[\d.,'’ ]*[\d.,])?)([^\d.,]*)$/;
/** Units in groups of three under one mark, then perhaps decimals after another. */
const GROUPED = /^([1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const LAKHS = /^([1-9]\d?(,)(?:\d\d,)+\d{3})(?:\.(\d*))?$/;
const UNGROUPED = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/;
/** One mark before three digits, which could be a decimal mark or a thousands mark. */
const TWO_READINGS = /^([1-9]\d{0,2})([.,])(\d{3})$/;
/** The full stop of `Rs. 50` or `50 kr.`, and the dash for no cents in `Fr. 5.–`, `50,-` or `500/-`. */
const FLOURISH = /(?<=\b(?:rs|re|kr|s?fr|rp|cg))\.|(?<=\d)[.,/:][-–—]{1,2}(?=\D*$)/g;

/** A prize in one of these is a mistake in any other currency. Many other codes are words too, as in `1 cup`. */
const FAMILIAR: readonly CurrencyCode[] = ["USD", "EUR", "GBP", "CAD", "AUD"];

function refuse(fact: Fact): never {
  throw new InputError(fact, "amount");
}

function isSignOfAny(sign: string, codes: readonly CurrencyCode[]): boolean {
  return codes.some((code) => isSignOf(sign, code) || aboutCurrency(code).centSigns.includes(sign));
}

/** Whether a text was meant as an amount, right or wrong: it has digits, and no word but a currency's. */
export function looksLikeAmount(text: string, currency: CurrencyCode): boolean {
  const words = text.toLowerCase().match(/\p{L}+\$?/gu) ?? [];
  return /\d/.test(text) && words.every((word) => isSignOfAny(word, [currency, ...FAMILIAR]));
}

function checkSign(typed: string, sign: string, currency: CurrencyCode): void {
  if (sign === "" || isSignOf(sign, currency)) return;
  if (!isSignOfAny(sign, CURRENCY_CODES)) refuse({ code: "not-an-amount", typed, currency });
  refuse({ code: "other-currency", typed, currency, name: aboutCurrency(currency).name });
}

/** Whether the mark of `1.500` or `1,500` is a decimal mark; `null` if it may be either. */
function isDecimalMark(mark: string, currency: CurrencyCode): boolean | null {
  const [decimals, usual] = [decimalsOf(currency), decimalMarkOf(currency)];
  if (decimals === 0) return false;
  if (decimals > 2) return mark === "." || null;
  return usual && mark === usual;
}

/** The digits before and after the decimal mark. */
function splitDigits(typed: string, figure: string, currency: CurrencyCode): [units: string, decimals: string] {
  const [, before, mark, after] = TWO_READINGS.exec(figure) ?? [];
  const isDecimal = mark ? isDecimalMark(mark, currency) : false;
  if (isDecimal) return [before, after];
  if (isDecimal === null) {
    const small = `${before}.${decimalsOf(currency) === 2 ? after.replace(/0$/, "") : after}`;
    refuse({ code: "ambiguous-amount", typed, units: Number(before + after), currency, small });
  }
  const grouped = GROUPED.exec(figure) ?? (isCountedInLakhs(currency) ? LAKHS.exec(figure) : null);
  if (grouped) return [grouped[1].replace(/\D/g, ""), grouped[3] ?? ""];
  const [, units, decimals = ""] = UNGROUPED.exec(figure) ?? refuse({ code: "not-an-amount", typed, currency });
  // A spreadsheet gives two decimals even to yen.
  return [units, decimalsOf(currency) === 0 && /^00?$/.test(decimals) ? "" : decimals];
}

/**
 * Reads an amount as people type it: `19.99`, `$1,234.50`, `1.234,50`, `50¢`.
 * @param currency Any code of ISO 4217.
 * @returns Whole minor units, such as cents.
 * @throws `RangeError`, naming the cause, if the text is no amount, has two readings or is over 10¹² minor units.
 */
export function parseAmount(text: string, currency: CurrencyCode = "USD"): number {
  checkCall("parseAmount", text, currency);
  const code = parseCurrency(currency);
  const typed = tidy(checkText(text, "An amount", "amount"));
  if (typed === "") refuse({ code: "no-amount", currency: code });
  if (/^\D*[-−–]\D*\d|^\(.*\d.*\)$/.test(typed)) refuse({ code: "negative-amount", typed });

  const bare = typed.toLowerCase().replace(FLOURISH, "");
  const parts = SIGNED.exec(bare) ?? refuse({ code: "not-an-amount", typed, currency: code });
  const [before, after] = [parts[1], parts[3]].map((sign) => sign.normalize("NFKC").toLowerCase().replaceAll(" ", ""));
  const { minor, centSigns } = aboutCurrency(code);
  const inCents = before === "" && centSigns.includes(after);
  if (!inCents) for (const sign of [before, after]) checkSign(typed, sign, code);

  const [[units, decimals], most] = [splitDigits(typed, parts[2], code), decimalsOf(code)];
  if (inCents && decimals !== "") refuse({ code: "split-cent", typed, minor });
  if (decimals.length > most) refuse({ code: "too-many-decimals", typed, minor, most });

  const cents = Number(inCents ? units : units + decimals.padEnd(most, "0"));
  if (cents > LIMITS.amount) refuse({ code: "amount-over-limit", typed, cents: LIMITS.amount, currency: code });
  return cents;
}
