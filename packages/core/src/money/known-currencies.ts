import type { CurrencyCode } from "../words/index.ts";

/** What Fairdraw knows of a currency besides its code and its decimals. */
export interface Currency {
  name: string;
  /** What its minor unit is called. */
  minor: { one: string; many: string };
  /** What may stand before or after an amount, besides the code and the usual symbol. Lower case. */
  signs: readonly string[];
  /** What may follow an amount in minor units. Lower case. The first is written on small coins. */
  centSigns: readonly string[];
  /** In minor units, ascending. Every piece is a multiple of the first. */
  coins: readonly number[];
  /** In whole units, ascending. */
  notes: readonly number[];
  /** What people call its pieces, in the singular and lower case, with their values in minor units. */
  pieceNames?: Readonly<Record<string, number>>;
}

const CENTS = { minor: { one: "cent", many: "cents" }, centSigns: ["¢", "c", "cent", "cents"] };
const CENTAVOS = { minor: { one: "centavo", many: "centavos" }, centSigns: ["¢", "c", "centavo", "centavos"] };
const DOLLARS = ["dollar", "dollars"];
const DOLLAR = { dollar: 100 };

/** A minor unit that has no sign, or no coins to put one on. */
function counted(one: string, many: string = one): Pick<Currency, "minor" | "centSigns"> {
  return { minor: { one, many }, centSigns: [] };
}

/** The currencies whose pieces the cash box knows: those that are legal tender and still issued or in use. */
export const KNOWN_CURRENCIES: Readonly<Partial<Record<CurrencyCode, Currency>>> = {
  USD: {
    name: "US dollars",
    ...CENTS,
    signs: ["us$", ...DOLLARS],
    coins: [1, 5, 10, 25, 50, 100],
    notes: [1, 2, 5, 10, 20, 50, 100],
    pieceNames: { penny: 1, cent: 1, nickel: 5, dime: 10, quarter: 25, "half dollar": 50, ...DOLLAR, single: 100 },
  },
  EUR: {
    name: "euros",
    minor: CENTS.minor,
    centSigns: [...CENTS.centSigns, "ct"],
    signs: ["euro", "euros"],
    coins: [1, 2, 5, 10, 20, 50, 100, 200],
    notes: [5, 10, 20, 50, 100, 200, 500],
    pieceNames: { cent: 1, euro: 100 },
  },
  GBP: {
    name: "pounds",
    minor: { one: "penny", many: "pence" },
    centSigns: ["p", "pence"],
    signs: ["pound", "pounds"],
    coins: [1, 2, 5, 10, 20, 50, 100, 200],
    notes: [5, 10, 20, 50],
    pieceNames: { penny: 1, pence: 1, pound: 100, fiver: 500, tenner: 1000 },
  },
  CAD: {
    name: "Canadian dollars",
    ...CENTS,
    signs: ["c$", "ca$", ...DOLLARS],
    coins: [5, 10, 25, 50, 100, 200],
    notes: [5, 10, 20, 50, 100],
    pieceNames: { penny: 1, nickel: 5, dime: 10, quarter: 25, "half dollar": 50, ...DOLLAR, loonie: 100, toonie: 200 },
  },
  AUD: {
    name: "Australian dollars",
    ...CENTS,
    signs: ["a$", "au$", ...DOLLARS],
    coins: [5, 10, 20, 50, 100, 200],
    notes: [5, 10, 20, 50, 100],
    pieceNames: DOLLAR,
  },
  BRL: {
    name: "Brazilian reais",
    ...CENTAVOS,
    signs: ["real", "reais"],
    coins: [5, 10, 25, 50, 100],
    notes: [2, 5, 10, 20, 50, 100, 200],
  },
  CHF: {
    name: "Swiss francs",
    minor: { one: "rappen", many: "rappen" },
    centSigns: ["rp", "rappen", "c", "ct", "centimes"],
    signs: ["fr", "sfr", "franc", "francs", "franken"],
    coins: [5, 10, 20, 50, 100, 200, 500],
    notes: [10, 20, 50, 100, 200, 1000],
  },
  CNY: {
    name: "Chinese yuan",
    ...counted("fen"),
    signs: ["cn¥", "元", "rmb", "yuan"],
    coins: [10, 50, 100],
    notes: [1, 5, 10, 20, 50, 100],
  },
  CZK: {
    name: "Czech korunas",
    ...counted("heller", "hellers"),
    signs: ["kc", "koruna", "korunas"],
    coins: [100, 200, 500, 1000, 2000, 5000],
    notes: [100, 200, 500, 1000, 2000, 5000],
  },
  DKK: {
    name: "Danish kroner",
    ...counted("øre"),
    signs: ["krone", "kroner"],
    coins: [50, 100, 200, 500, 1000, 2000],
    notes: [50, 100, 200, 500],
  },
  HKD: {
    name: "Hong Kong dollars",
    ...CENTS,
    signs: ["hk$", ...DOLLARS],
    coins: [10, 20, 50, 100, 200, 500, 1000],
    notes: [10, 20, 50, 100, 500, 1000],
    pieceNames: DOLLAR,
  },
  HUF: {
    name: "Hungarian forints",
    ...counted("fillér"),
    signs: ["forint", "forints"],
    coins: [500, 1000, 2000, 5000, 10_000, 20_000],
    notes: [500, 1000, 2000, 5000, 10_000, 20_000],
  },
  INR: {
    name: "Indian rupees",
    minor: { one: "paisa", many: "paise" },
    centSigns: ["p", "paise"],
    signs: ["rs", "re", "rupee", "rupees"],
    coins: [50, 100, 200, 500, 1000, 2000],
    notes: [10, 20, 50, 100, 200, 500],
  },
  JPY: {
    name: "Japanese yen",
    ...counted("yen"),
    signs: ["jp¥", "円", "yen"],
    coins: [1, 5, 10, 50, 100, 500],
    notes: [1000, 2000, 5000, 10_000],
  },
  KRW: {
    name: "South Korean won",
    ...counted("won"),
    signs: ["원", "won"],
    coins: [10, 50, 100, 500],
    notes: [1000, 5000, 10_000, 50_000],
  },
  MXN: {
    name: "Mexican pesos",
    ...CENTAVOS,
    signs: ["mx$", "peso", "pesos"],
    coins: [10, 20, 50, 100, 200, 500, 1000, 2000],
    notes: [20, 50, 100, 200, 500, 1000],
  },
  NOK: {
    name: "Norwegian kroner",
    ...counted("øre"),
    signs: ["krone", "kroner"],
    coins: [100, 500, 1000, 2000],
    notes: [50, 100, 200, 500, 1000],
  },
  NZD: {
    name: "New Zealand dollars",
    ...CENTS,
    signs: ["nz$", ...DOLLARS],
    coins: [10, 20, 50, 100, 200],
    notes: [5, 10, 20, 50, 100],
    pieceNames: DOLLAR,
  },
  PHP: {
    name: "Philippine pesos",
    ...CENTAVOS,
    signs: ["peso", "pesos"],
    coins: [1, 5, 25, 100, 500, 1000, 2000],
    notes: [20, 50, 100, 200, 500, 1000],
  },
  PLN: {
    name: "Polish złotys",
    minor: { one: "grosz", many: "groszy" },
    centSigns: ["gr", "grosz", "groszy"],
    signs: ["zl", "złoty", "złotych", "zloty"],
    coins: [1, 2, 5, 10, 20, 50, 100, 200, 500],
    notes: [10, 20, 50, 100, 200, 500],
  },
  SEK: {
    name: "Swedish kronor",
    ...counted("öre"),
    signs: ["krona", "kronor"],
    coins: [100, 200, 500, 1000],
    notes: [20, 50, 100, 200, 500, 1000],
  },
  SGD: {
    name: "Singapore dollars",
    ...CENTS,
    signs: ["s$", ...DOLLARS],
    coins: [5, 10, 20, 50, 100],
    notes: [2, 5, 10, 50, 100],
    pieceNames: DOLLAR,
  },
  ZAR: {
    name: "South African rand",
    ...CENTS,
    signs: ["rand"],
    coins: [10, 20, 50, 100, 200, 500],
    notes: [10, 20, 50, 100, 200],
  },
};
