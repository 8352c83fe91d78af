import { checkText, InputError, LIMITS, tidy } from "../base/index.ts";
import { quote } from "../words/index.ts";
import { CURRENCIES, CURRENCY_CODES, type CurrencyCode, parseCurrency } from "./currency.ts";
import { formatAmount } from "./format-amount.ts";

/** A sign, the digits with their marks, and a sign. */
const SIGNED = /^([^\d.,]*)([\d.,](?:[\d.,'’ ]*[\d.,])?)([^\d.,]*)$/;
/** Units in groups of three under one mark, then perhaps decimals after another. */
const GROUPED = /^([1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const UNGROUPED = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/;
/** One mark before three digits, which could be a decimal mark or a thousands mark. */
const TWO_READINGS = /^([1-9]\d{0,2})([.,])(\d{3})$/;

function refuse(amount: string, cause: string): never {
  throw new InputError(`${quote(amount)} ${cause}`, "amount");
}

function refuseAsNoAmount(amount: string): never {
  refuse(amount, "is not an amount. Write it in digits, like 12.50.");
}

function isSignOf(sign: string, code: CurrencyCode): boolean {
  return sign === code.toLowerCase() || CURRENCIES[code].signs.includes(sign);
}

function isAnySign(sign: string): boolean {
  return CURRENCY_CODES.some((code) => isSignOf(sign, code) || CURRENCIES[code].centSigns.includes(sign));
}

/** Whether a text was meant as an amount, right or wrong: it has digits, and no word but a currency's. */
export function looksLikeAmount(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}+\$?/gu) ?? [];
  return /\d/.test(text) && words.every(isAnySign);
}

function checkSign(amount: string, sign: string, code: CurrencyCode): void {
  if (sign === "" || isSignOf(sign, code)) return;

  if (isAnySign(sign))
    refuse(amount, `is not written in ${CURRENCIES[code].name}. Write it like ${formatAmount(1250, code)}.`);
  refuseAsNoAmount(amount);
}

/** The digits before and after the decimal mark. */
function splitDigits(amount: string, figure: string, code: CurrencyCode): [units: string, decimals: string] {
  const [, before, mark, after] = TWO_READINGS.exec(figure) ?? [];
  if (mark && CURRENCIES[code].mixedDecimalMarks) {
    const thousands = formatAmount(100 * Number(before + after), code);
    const small = after.endsWith("0") ? `${before}.${after.slice(0, 2)}` : `${before}.${after}`;
    refuse(amount, `could mean ${thousands} or ${small}. Write ${before}${after}, or give just two decimals.`);
  }
  if (mark === ".") return [before, after];
  const grouped = GROUPED.exec(figure);
  if (grouped) return [grouped[1].replace(/\D/g, ""), grouped[3] ?? ""];
  const [, units, decimals = ""] = UNGROUPED.exec(figure) ?? refuseAsNoAmount(amount);
  return [units, decimals];
}

/**
 * Reads an amount as people type it: `19.99`, `$1,234.50`, `1.234,50`, `50¢`.
 * @param currency `USD`, `EUR`, `GBP`, `CAD` or `AUD`.
 * @returns Whole cents.
 * @throws `RangeError`, naming the cause, if the text is no amount, has two readings or is over 1,000,000.00.
 */
export function parseAmount(text: string, currency: CurrencyCode = "USD"): number {
  const code = parseCurrency(currency);
  const amount = tidy(checkText(text, "An amount", "amount"));
  if (amount === "") throw new InputError("No amount was given. Write it in digits, like 12.50.", "amount");
  if (/^\D*[-−–]\D*\d|^\(.*\d.*\)$/.test(amount)) refuse(amount, "is negative. An amount must be 0 or more.");

  const parts = SIGNED.exec(amount.toLowerCase()) ?? refuseAsNoAmount(amount);
  const [before, figure, after] = parts.slice(1).map((part) => part.trim());
  const inCents = before === "" && CURRENCIES[code].centSigns.includes(after);
  if (!inCents) for (const sign of [before, after]) checkSign(amount, sign, code);

  const [units, decimals] = splitDigits(amount, figure, code);
  if (inCents && decimals !== "") refuse(amount, "has a fraction of a cent. Give whole cents.");
  if (decimals.length > 2) refuse(amount, "goes down to a fraction of a cent. Give at most two decimals.");

  const cents = Number(inCents ? units : units + decimals.padEnd(2, "0"));
  if (cents > LIMITS.amount) refuse(amount, `is over the limit of ${formatAmount(LIMITS.amount, code)}.`);
  return cents;
}
