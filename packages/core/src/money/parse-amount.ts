import { checkText, InputError, LIMITS, tidy } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { CURRENCIES, CURRENCY_CODES, type CurrencyCode, parseCurrency } from "./currency.ts";

/** A sign, the digits with their marks, and a sign. */
const SIGNED = /^([^\d.,]*)([\d.,](?:[\d.,'’ ]*[\d.,])?)([^\d.,]*)$/;
/** Units in groups of three under one mark, then perhaps decimals after another. */
const GROUPED = /^([1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const UNGROUPED = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/;
/** One mark before three digits, which could be a decimal mark or a thousands mark. */
const TWO_READINGS = /^([1-9]\d{0,2})([.,])(\d{3})$/;

function refuse(fact: Fact): never {
  throw new InputError(fact, "amount");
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

function checkSign(typed: string, sign: string, currency: CurrencyCode): void {
  if (sign === "" || isSignOf(sign, currency)) return;
  if (isAnySign(sign)) refuse({ code: "other-currency", typed, currency, name: CURRENCIES[currency].name });
  refuse({ code: "not-an-amount", typed });
}

/** The digits before and after the decimal mark. */
function splitDigits(typed: string, figure: string, currency: CurrencyCode): [units: string, decimals: string] {
  const [, before, mark, after] = TWO_READINGS.exec(figure) ?? [];
  if (mark && CURRENCIES[currency].mixedDecimalMarks) {
    const small = after.endsWith("0") ? `${before}.${after.slice(0, 2)}` : `${before}.${after}`;
    refuse({ code: "ambiguous-amount", typed, cents: 100 * Number(before + after), currency, small });
  }
  if (mark === ".") return [before, after];
  const grouped = GROUPED.exec(figure);
  if (grouped) return [grouped[1].replace(/\D/g, ""), grouped[3] ?? ""];
  const [, units, decimals = ""] = UNGROUPED.exec(figure) ?? refuse({ code: "not-an-amount", typed });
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
  const typed = tidy(checkText(text, "An amount", "amount"));
  if (typed === "") refuse({ code: "no-amount" });
  if (/^\D*[-−–]\D*\d|^\(.*\d.*\)$/.test(typed)) refuse({ code: "negative-amount", typed });

  const parts = SIGNED.exec(typed.toLowerCase()) ?? refuse({ code: "not-an-amount", typed });
  const [before, figure, after] = parts.slice(1).map((part) => part.trim());
  const inCents = before === "" && CURRENCIES[code].centSigns.includes(after);
  if (!inCents) for (const sign of [before, after]) checkSign(typed, sign, code);

  const [units, decimals] = splitDigits(typed, figure, code);
  const { minor } = CURRENCIES[code];
  if (inCents && decimals !== "") refuse({ code: "split-cent", typed, minor });
  if (decimals.length > 2) refuse({ code: "too-many-decimals", typed, minor });

  const cents = Number(inCents ? units : units + decimals.padEnd(2, "0"));
  if (cents > LIMITS.amount) refuse({ code: "amount-over-limit", typed, cents: LIMITS.amount, currency: code });
  return cents;
}
