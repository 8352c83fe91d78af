import { attempt, checkText, InputError, sum } from "../../base/index.ts";
import {
  amountOrNull,
  type CurrencyCode,
  checkPayable,
  countOrNull,
  type Rounding,
  salesOf,
  usualRounding,
} from "../../money/index.ts";
import type { KeptRaffle } from "../../raffle/index.ts";
import { countInRanges } from "../cards/index.ts";
import { parseInPlay } from "./cards-in-play.ts";
import type { CardsOut, HandOut } from "./ledger.ts";
import { headCount } from "./seats.ts";

/** What a line of the accounts can be. `sales` are more cards, as at another price, and count toward the games' shares. */
export const LINE_KINDS = ["sales", "donation", "income", "cost", "box-cost"] as const;

/** A line of income or cost as it is typed: so many, or one if that is left empty, at an amount each. */
export interface AccountLine {
  kind: (typeof LINE_KINDS)[number];
  what: string;
  count: string;
  amount: string;
}

/** An evening's accounts as they are typed, mistakes and all. Any text may be empty. */
export interface Accounts {
  float: string;
  /** Of a card or a book. */
  price: string;
  /** How many were sold, where that is not as many as are out. */
  sold: string;
  /** The part of all income that came by card or transfer. */
  notCash: string;
  /** Shares of the takings go to a multiple of this, or else of the smallest coin. */
  roundTo: string;
  rounding: Rounding["way"];
  lines: AccountLine[];
  /** The keys of the prizes that have not been handed over. */
  owed: string[];
}

/** A raffle in an evening's plan. */
export interface PlannedRaffle extends KeptRaffle {
  /** The game that it follows, or 0 to come first. */
  after: number;
}

/** What an evening has besides its bingo. */
export interface Fundraiser {
  accounts?: Accounts;
  raffles?: PlannedRaffle[];
}

/** Accounts with nothing typed. */
export const EMPTY_ACCOUNTS: Accounts = {
  float: "",
  price: "",
  sold: "",
  notCash: "",
  roundTo: "",
  rounding: "down",
  lines: [],
  owed: [],
};

/** What some accounts come to, in minor units. A field that is mistyped counts as empty. */
export interface AccountsReading {
  float: number | null;
  price: number | null;
  /** How many cards or books the ledger has out. */
  out: number;
  sold: number;
  notCash: number;
  rounding: Rounding;
  /** `null` for a line with nothing on it. */
  lines: ({ count: number | null; each: number; cents: number } | null)[];
  /** What the cards brought, of which the games' shares are taken. */
  cardTakings: number;
  /** By a key of {@link Accounts}, or a {@link lineField}. */
  mistakes: Record<string, InputError>;
}

const MOST_LINES = 200;

/** The field that a refusal of one line's count or amount names. Lines are counted from 0. */
export function lineField(line: number, part: "what" | "count" | "amount"): string {
  return `line-${line}-${part}`;
}

/** @throws {@link InputError} if accounts are too long to keep. What they say may still be wrong. */
export function checkAccounts({ lines, owed, ...fields }: Accounts): void {
  if (lines.length > MOST_LINES) throw new InputError({ code: "too-many-account-lines", limit: MOST_LINES }, "lines");
  for (const [field, text] of Object.entries(fields)) checkText(text, "An amount", field);
  for (const [place, line] of lines.entries()) {
    for (const part of ["what", "count", "amount"] as const) checkText(line[part], "A line", lineField(place, part));
  }
}

function countOut(handOut: HandOut): number {
  if (handOut.to === "room") return headCount(handOut).joined * handOut.each;
  return "again" in handOut ? 0 : handOut.count;
}

/** The cards or books that players hold: those of the ledger or, if they are more, those listed as in play. */
function unitsOut({ stock, ledger, inPlay }: CardsOut): number {
  return Math.max(sum(ledger.handOuts.map(countOut)), countInRanges(parseInPlay(inPlay, stock)));
}

function readStep(text: string, currency: CurrencyCode): number | null {
  const step = amountOrNull(text, currency, "roundTo");
  if (step === 0) throw new InputError({ code: "rounding-to-nothing" });
  return step && checkPayable(step, currency);
}

/** Works accounts out as far as they can be read. */
export function readAccounts(accounts: Accounts, cards: CardsOut, currency: CurrencyCode): AccountsReading {
  const mistakes: Record<string, InputError> = {};
  function read<Value>(field: string, parse: () => Value): Value | null {
    const done = attempt(parse);
    if (!done.ok) mistakes[field] = done.error.at(field);
    return done.ok ? done.value : null;
  }
  const amountIn = (field: string, text: string): number | null =>
    read(field, () => amountOrNull(text, currency, field));

  const lines = accounts.lines.map((line, place) => {
    const [countField, field] = [lineField(place, "count"), lineField(place, "amount")];
    const [count, each] = [read(countField, () => countOrNull(line.count, countField)), amountIn(field, line.amount)];
    if (each !== null)
      return { count, each, cents: read(field, () => salesOf(count ?? 1, each, currency, field)) ?? 0 };
    if (`${line.what}${line.count}`.trim() !== "")
      mistakes[field] ??= new InputError({ code: "line-needs-amount" }, field);
    return null;
  });
  const [out, price] = [unitsOut(cards), amountIn("price", accounts.price)];
  const sold = read("sold", () => countOrNull(accounts.sold, "sold")) ?? out;
  const moreSales = sum(lines.map((line, place) => (accounts.lines[place].kind === "sales" && line?.cents) || 0));
  const takings = read("price", () =>
    salesOf(1, salesOf(sold, price ?? 0, currency, "price") + moreSales, currency, "price"),
  );
  const step = read("roundTo", () => readStep(accounts.roundTo, currency)) ?? usualRounding(currency).step;
  return {
    float: amountIn("float", accounts.float),
    price,
    out,
    sold,
    notCash: amountIn("notCash", accounts.notCash) ?? 0,
    rounding: { step, way: accounts.rounding },
    lines,
    cardTakings: takings ?? 0,
    mistakes,
  };
}
