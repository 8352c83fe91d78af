import { checkText, InputError, tidy } from "../base/index.ts";
import { type CurrencyCode, decimalsOf, isoCodes } from "../words/index.ts";
import { type Currency, KNOWN_CURRENCIES } from "./known-currencies.ts";

export type { CurrencyCode };

/** Every code, in alphabetical order. */
export const CURRENCY_CODES: readonly CurrencyCode[] = isoCodes();

/** The codes of the currencies whose pieces are known. */
export const KNOWN_CODES: readonly CurrencyCode[] = Object.keys(KNOWN_CURRENCIES) as CurrencyCode[];

/** What Fairdraw knows of a currency. Most have only their code for a name, and no pieces. */
export function aboutCurrency(code: CurrencyCode): Currency {
  const minor = { one: "minor unit", many: "minor units" };
  return KNOWN_CURRENCIES[code] ?? { name: code, minor, signs: [], centSigns: [], coins: [], notes: [] };
}

/** How many minor units make a whole one: 100 for dollars, 1 for yen. */
export function unitOfCurrency(code: CurrencyCode): number {
  return 10 ** decimalsOf(code);
}

let names: Intl.DisplayNames | undefined;

/** A currency's English name for a menu. It may differ between runtimes. */
export function nameOfCurrency(code: CurrencyCode): string {
  names ??= new Intl.DisplayNames("en", { type: "currency" });
  return KNOWN_CURRENCIES[code]?.name ?? names.of(code) ?? code;
}

/** The currencies whose code begins with a text or whose name holds it, the known ones first. */
function findCurrencies(text: string): CurrencyCode[] {
  const sought = tidy(text).toUpperCase();
  const fits = (code: CurrencyCode): boolean =>
    code.startsWith(sought) || nameOfCurrency(code).toUpperCase().includes(sought);
  return [...new Set([...KNOWN_CODES, ...CURRENCY_CODES])].filter(fits);
}

/**
 * Reads a currency's code, in any letter case.
 * @throws {@link InputError} if it is not one of {@link CURRENCY_CODES}, with those that a name such as `peso` may mean.
 */
export function parseCurrency(text: string): CurrencyCode {
  const typed = tidy(checkText(text, "A currency", "currency")).toUpperCase();
  const code = CURRENCY_CODES.find((known) => known === typed);
  if (code) return code;
  const meant = typed.length < 2 ? [] : findCurrencies(typed.replace(/(?<=...)S$/, "")).slice(0, 10);
  const like = meant.map((code) => `${code} (${nameOfCurrency(code)})`);
  throw new InputError({ code: "unknown-currency", typed: text, like }, "currency");
}

/** A currency's notes in minor units, ascending. */
export function notesOf(currency: CurrencyCode): number[] {
  return aboutCurrency(currency).notes.map((units) => units * unitOfCurrency(currency));
}

/**
 * A currency's pieces in minor units, ascending. A coin and a note of the same value are one denomination.
 * @param own Those that the host entered besides.
 */
export function denominationsOf(currency: CurrencyCode, own: readonly number[] = []): number[] {
  return [...new Set([...aboutCurrency(currency).coins, ...notesOf(currency), ...own])].sort((a, b) => a - b);
}
