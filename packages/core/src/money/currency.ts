import { InputError, tidy } from "../base/index.ts";

/** How one currency is written, and the pieces that it has. Every currency here has 100 cents to the unit. */
export interface Currency {
  name: string;
  /** What a hundredth of it is called. */
  minor: { one: string; many: string };
  /** Where it is the usual one: ISO country codes, with spaces between. */
  regions: string;
  /** What may stand before or after an amount, besides the code. Lower case. */
  signs: readonly string[];
  /** What may follow an amount in cents. Lower case. */
  centSigns: readonly string[];
  /** Whether its users write both `1.50` and `1,50`, which makes `1.500` and `1,500` ambiguous. */
  mixedDecimalMarks: boolean;
  /** In cents, ascending. */
  coins: readonly number[];
  /** In whole units, ascending. */
  notes: readonly number[];
  /** What people call its pieces, in the singular and lower case, with their values in cents. */
  pieceNames: Readonly<Record<string, number>>;
}

const KNOWN = {
  USD: {
    name: "US dollars",
    minor: { one: "cent", many: "cents" },
    regions: "US",
    signs: ["$", "us$", "dollar", "dollars"],
    centSigns: ["¢", "c", "cent", "cents"],
    mixedDecimalMarks: false,
    coins: [1, 5, 10, 25, 50, 100],
    notes: [1, 2, 5, 10, 20, 50, 100],
    pieceNames: { penny: 1, cent: 1, nickel: 5, dime: 10, quarter: 25, "half dollar": 50, dollar: 100, single: 100 },
  },
  EUR: {
    name: "euros",
    minor: { one: "cent", many: "cents" },
    regions: "AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM VA XK",
    signs: ["€", "euro", "euros"],
    centSigns: ["¢", "c", "ct", "cent", "cents"],
    mixedDecimalMarks: true,
    coins: [1, 2, 5, 10, 20, 50, 100, 200],
    notes: [5, 10, 20, 50, 100, 200, 500],
    pieceNames: { cent: 1, euro: 100 },
  },
  GBP: {
    name: "pounds",
    minor: { one: "penny", many: "pence" },
    regions: "GB GG IM JE",
    signs: ["£", "pound", "pounds"],
    centSigns: ["p", "pence"],
    mixedDecimalMarks: false,
    coins: [1, 2, 5, 10, 20, 50, 100, 200],
    notes: [5, 10, 20, 50],
    pieceNames: { penny: 1, pence: 1, pound: 100, fiver: 500, tenner: 1000 },
  },
  CAD: {
    name: "Canadian dollars",
    minor: { one: "cent", many: "cents" },
    regions: "CA",
    signs: ["$", "c$", "ca$", "dollar", "dollars"],
    centSigns: ["¢", "c", "cent", "cents"],
    mixedDecimalMarks: false,
    coins: [5, 10, 25, 50, 100, 200],
    notes: [5, 10, 20, 50, 100],
    pieceNames: { nickel: 5, dime: 10, quarter: 25, "half dollar": 50, dollar: 100, loonie: 100, toonie: 200 },
  },
  AUD: {
    name: "Australian dollars",
    minor: { one: "cent", many: "cents" },
    regions: "AU",
    signs: ["$", "a$", "au$", "dollar", "dollars"],
    centSigns: ["¢", "c", "cent", "cents"],
    mixedDecimalMarks: false,
    coins: [5, 10, 20, 50, 100, 200],
    notes: [5, 10, 20, 50, 100],
    pieceNames: { dollar: 100 },
  },
} as const;

/** The ISO code of a currency that Fairdraw knows. */
export type CurrencyCode = keyof typeof KNOWN;

/** The currencies by code. Another takes one more row of the table. */
export const CURRENCIES: Readonly<Record<CurrencyCode, Currency>> = KNOWN;

/** Every code, in the order in which a menu offers them. */
export const CURRENCY_CODES: readonly CurrencyCode[] = Object.keys(CURRENCIES) as CurrencyCode[];

/**
 * Reads a currency's code, in any letter case.
 * @throws {@link InputError} if it is not one of {@link CURRENCY_CODES}.
 */
export function parseCurrency(text: string): CurrencyCode {
  const code = CURRENCY_CODES.find((known) => known === tidy(text).toUpperCase());
  if (code) return code;
  throw new InputError({ code: "unknown-currency", typed: text, known: CURRENCY_CODES }, "currency");
}

/** The currency of a language tag's country, such as `GBP` for `en-GB`. Where Fairdraw knows none, it is `USD`. */
export function currencyOfLanguage(tag: string): CurrencyCode {
  // Only the language and the country are read, since a system's tag can end in anything, as `en-US@posix` does.
  const [start] = /^[a-z]{2,3}\b(-[a-z]{2}\b)?/i.exec(tag) ?? ["en"];
  const { region = "US" } = new Intl.Locale(start).maximize();
  return CURRENCY_CODES.find((code) => CURRENCIES[code].regions.includes(region)) ?? "USD";
}

/** A currency's pieces in cents, ascending. A coin and a note of the same value are one denomination. */
export function denominationsOf(currency: CurrencyCode): number[] {
  const { coins, notes } = CURRENCIES[currency];
  return [...new Set([...coins, ...notes.map((units) => 100 * units)])];
}
