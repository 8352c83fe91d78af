import { InputError, LIMITS, sum } from "../../base/index.ts";
import type { Owed } from "../../money/cash/index.ts";
import { type CurrencyCode, type Prize, percentOf, priced } from "../../money/index.ts";
import { describeTicket, type RaffleView, type TicketSales } from "../../raffle/index.ts";
import { type Fact, say, sayIn } from "../../words/index.ts";
import { variantOf } from "../variants/index.ts";
import type { Accounts, AccountsReading } from "./accounts.ts";
import { unitOf } from "./card-run.ts";
import type { EveningView, GameView, StageView } from "./view.ts";

/** One line of a statement. */
export interface StatementLine {
  section: "income" | "prize" | "cost";
  what: string;
  /** Who won a prize. */
  who: string;
  /** If the amount is so many at a price each, those two. */
  count: number | null;
  each: number | null;
  /** In minor units; `null` for a prize that is no money. */
  cents: number | null;
  /** Where the figure comes from, or what a prize is that is no money. */
  note: string;
  /** Present on a prize of money: what the accounts' `owed` calls it, and whether it is there. */
  payment?: { key: string; isOwed: boolean };
}

/** What an evening took, paid and raised, in minor units. Each total is the sum of its section's lines. */
export interface Statement {
  title: string;
  currency: CurrencyCode;
  /** When play began, in ISO 8601, if that is known. */
  startedAt?: string;
  lines: StatementLine[];
  income: number;
  prizes: number;
  costs: number;
  /** The income less the prizes and the costs. It may be negative. */
  raised: number;
  /** What the cash box started with, took, has paid out and has still to pay. */
  box: { float: number; expected: number; paid: number; owed: Owed[] };
  /** What is missing or out of date. */
  notes: string[];
}

/** What a statement needs of a raffle. */
export interface RaffleFigures extends TicketSales {
  title: string;
  tickets: number;
  /** `null` until it is sealed. */
  view: RaffleView | null;
  /** Its prizes as the takings now make them. */
  prizes: Prize[];
  /** What they were when it was sealed. */
  amounts: readonly (number | null)[];
}

/** All that a statement is made from. */
export interface Books {
  view: EveningView;
  accounts: Accounts;
  reading: AccountsReading;
  raffles: readonly RaffleFigures[];
  /** Whose way of writing the amounts in its notes follow. */
  locale: string;
}

/** A prize in words that sounds like money. */
const CASH = /\b(cash|50 ?[-/] ?50|half (of )?the)\b|% of /i;

const BLANK = { who: "", count: null, each: null, note: "" };

function typedLines({ accounts, reading }: Books, section: "income" | "cost"): StatementLine[] {
  return accounts.lines.flatMap(({ kind, what }, place) => {
    const line = reading.lines[place];
    if (!line || kind.endsWith("cost") !== (section === "cost")) return [];
    const [name, { count, each, cents }] = [say({ code: `line-${kind}` }), line];
    const named = what.trim() === "" ? { what: name } : { what: what.trim(), note: name };
    return { ...BLANK, section, ...named, ...(count !== null && { count, each }), cents };
  });
}

function salesLines({ view, reading: { sold, out, price }, raffles }: Books): StatementLine[] {
  const what = say({ code: "units-sold", unit: unitOf(view.settings) });
  const note = say(sold === out ? { code: "sold-by-ledger" } : { code: "sold-corrected", out });
  const cards = price === null ? [] : [{ ...BLANK, what, count: sold, each: price, cents: sold * price, note }];
  const tickets = raffles.flatMap(({ title, tickets, price, takings }) => {
    if (takings === null) return [];
    const how =
      price !== null && takings === tickets * price ? { each: price } : { note: say({ code: "takings-corrected" }) };
    return { ...BLANK, what: say({ code: "tickets-sold", what: title }), count: tickets, ...how, cents: takings };
  });
  return [...cards, ...tickets].map((line) => ({ ...line, section: "income" }));
}

/** A prize's line, with what it was a share of. A share that no longer fits the takings gets a note. */
type Award = Pick<StatementLine, "what" | "who" | "cents" | "note"> & { key: string; words?: string; stale?: Fact };

function shareNote(what: string, was: number, now: Prize, takings: number, books: Books): Partial<Award> {
  const [percent, { currency }] = [percentOf(now), books.view.settings];
  if (!percent || !now || !("cents" in now)) return {};
  if (now.cents === was) return { note: sayIn(books.locale, { code: "share-worked-out", percent, takings, currency }) };
  const stale: Fact = { code: "share-out-of-date", what, was, is: now.cents, percent, takings, currency };
  return { note: say({ code: "share-as-announced", percent }), stale };
}

function stageAwards(books: Books, game: GameView, { pattern, prize, wins }: StageView): Award[] {
  if (prize === null) return [];
  const { view, reading } = books;
  const what = say({ code: "prize-of-game", game: game.number, pattern: pattern.title });
  const now = priced(prize, reading.cardTakings, reading.rounding);
  const told =
    "words" in prize
      ? { note: prize.words, words: prize.words }
      : shareNote(what, prize.cents, now, reading.cardTakings, books);
  const { noun } = variantOf(view.settings);
  return wins
    .filter(({ sharesPrize }) => sharesPrize)
    .map(({ number, name, card, cents }) => {
      const who = [name, card && (name ? `(${noun} ${card})` : `${noun[0].toUpperCase()}${noun.slice(1)} ${card}`)];
      return {
        key: `game ${game.number} win ${number}`,
        what,
        who: who.filter(Boolean).join(" "),
        cents,
        note: "",
        ...told,
      };
    });
}

function raffleAwards({ title, view, prizes, amounts, takings }: RaffleFigures, books: Books): Award[] {
  return (view?.prizes ?? []).flatMap(({ prize, winner, absent }, place) => {
    if (!winner) return [];
    const [what, cents = null] = [say({ code: "prize-of-raffle", what: title, prize: place + 1 }), amounts[place]];
    const told =
      cents === null
        ? { note: prize, words: prize }
        : shareNote(what, cents, prizes[place] ?? null, takings ?? 0, books);
    const redrawn = absent.length > 0 && say({ code: "after-absent", tickets: absent.map(describeTicket) });
    const [key, note] = [
      `raffle ${view?.seal.slice(0, 12)} prize ${place + 1}`,
      [told.note, redrawn].filter(Boolean).join(". "),
    ];
    return { key, what, who: describeTicket(winner), cents, ...told, note };
  });
}

function gapsIn({ view, reading, raffles }: Books): Fact[] {
  const unpriced: Fact[] =
    reading.price === null && reading.sold > 0 ? [{ code: "no-card-price-yet", unit: unitOf(view.settings) }] : [];
  const ofRaffles = raffles.flatMap(({ title: what, takings, view }): (Fact | false)[] => [
    takings === null && { code: "no-ticket-price-yet", what },
    !view?.prizes.every(({ winner }) => winner) && { code: "raffle-not-drawn", what },
  ]);
  return [...unpriced, ...ofRaffles.filter((gap) => gap !== false)];
}

/**
 * The statement of an evening so far. Prizes count once they are won.
 * @throws {@link InputError} if it comes to more than the limit, or more was not in cash than was taken.
 */
export function statementOf(books: Books): Statement {
  const { view, accounts, reading, raffles } = books;
  const { title, currency } = view.settings;
  const awards = [
    ...view.games.flatMap((game) => game.stages.flatMap((stage) => stageAwards(books, game, stage))),
    ...raffles.flatMap((raffle) => raffleAwards(raffle, books)),
  ];
  const owedKeys = new Set(accounts.owed);
  const won = awards.map(({ key, what, who, cents, note }): StatementLine => {
    const payment = cents ? { payment: { key, isOwed: owedKeys.has(key) } } : {};
    return { ...BLANK, section: "prize", what, who, cents, note, ...payment };
  });
  const [taken, spent] = [[...salesLines(books), ...typedLines(books, "income")], typedLines(books, "cost")];
  const [income, prizes, costs] = [taken, won, spent].map((lines) => sum(lines.map(({ cents }) => cents ?? 0)));
  if (Math.max(income, prizes + costs) > LIMITS.amount) {
    throw new InputError({ code: "statement-over-limit", cents: LIMITS.amount, currency }, "lines");
  }
  if (reading.notCash > income)
    throw new InputError({ code: "not-cash-over-takings", takings: income, currency }, "notCash");

  const owed = won.flatMap(({ what, who, cents, payment }) =>
    payment?.isOwed && cents ? { who: [who, what].filter(Boolean).join(", "), cents } : [],
  );
  const fromBox = sum(
    reading.lines.map((line, place) => (accounts.lines[place].kind === "box-cost" && line?.cents) || 0),
  );
  const paid = prizes - sum(owed.map(({ cents }) => cents)) + fromBox;
  const doubts = awards.flatMap(({ cents, words = "", stale }): Fact | [] =>
    cents === null && CASH.test(words) ? { code: "cash-in-words", prize: words } : (stale ?? []),
  );
  return {
    title,
    currency,
    ...(view.startedAt && { startedAt: view.startedAt }),
    lines: [...taken, ...won, ...spent],
    income,
    prizes,
    costs,
    raised: income - prizes - costs,
    box: { float: reading.float ?? 0, expected: income - reading.notCash, paid, owed },
    notes: [...new Set([...gapsIn(books), ...doubts].map((fact) => sayIn(books.locale, fact)))],
  };
}
