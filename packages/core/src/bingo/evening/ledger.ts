import { attempt, checkText, checkWholeNumber, InputError, type WholeNumberRule } from "../../base/index.ts";
import { type CardRange, formatCardRanges, mergeRanges, withoutRange } from "../cards/index.ts";
import { variantOf } from "../variants/index.ts";
import { type CardRun, cardsOfRun, rangeOf, runRules, type Stock, unitOf } from "./card-run.ts";
import { listedNumber, parseInPlay, runInPlay } from "./cards-in-play.ts";

/** How a run was laid out on paper. */
export interface PaperLayout {
  paper: string;
  perPage: number;
  look: string;
}

/** Cards or books that went out together. */
export type HandOut = CardRun & {
  /** When, in ISO 8601, if that is known. */
  at: string | null;
} & (
    | /** There is no layout for a mail merge. */ { to: "paper"; layout: PaperLayout | null }
    | /** The name may be empty. */ { to: "phone"; name: string }
    | /** A sheet with a code for every `each` of them. */ { to: "codes"; each: number }
  );

/** The cards of an evening that are out. */
export interface Ledger {
  /** Whether cards of the set may be out that it does not list, as from an earlier night. */
  earlierCards: boolean;
  handOuts: HandOut[];
}

/** What the host asks to hand out. It starts at the next free number, unless `from` says otherwise. */
export type CardOrder = { from?: number } & (
  | /** `again` allows cards that were printed before. */ {
      to: "paper";
      count: number;
      layout: PaperLayout | null;
      again?: boolean;
    }
  | { to: "phone"; names: readonly string[]; each?: number }
  | { to: "codes"; players: number; each?: number }
);

/** What a hand-out is judged by. */
export interface CardsOut {
  stock: Stock;
  ledger: Ledger;
  /** The list of the cards or books in play. */
  inPlay: string;
}

/** How many players can be served at once. */
export const PLAYER_COUNT: WholeNumberRule = { name: "The number of players", min: 1, max: 1_000, field: "players" };

/** The most cards that one phone has in one game: six strips of 90-ball tickets. */
const MOST_CARDS_ON_PHONE = 36;
/** With the longest names, this many still leave room for the moves in a saved game. */
const MOST_HAND_OUTS = 5_000;

/** How many cards or books one phone can be given, and how many it usually is: one book, or one strip. */
export function eachRule(stock: Stock): WholeNumberRule & { usual: number } {
  const { cardsPerStrip } = variantOf(stock);
  const [max, usual] =
    stock.bookPages === null ? [MOST_CARDS_ON_PHONE, cardsPerStrip] : [MOST_CARDS_ON_PHONE / cardsPerStrip, 1];
  return { name: `The number of ${unitOf(stock)}s for each player`, min: 1, max, field: "each", usual };
}

/** The number after all that are out or in play; `null` if earlier cards are out and nothing says which. */
export function nextFree({ stock, ledger, inPlay }: CardsOut): number | null {
  const lasts = [...parseInPlay(inPlay, stock), ...ledger.handOuts.map(rangeOf)].map(([, last]) => last);
  return lasts.length === 0 && ledger.earlierCards ? null : Math.max(0, ...lasts) + 1;
}

/** What is printed unless the host says: the cards listed as in play if none is out yet, or else a room's worth of free ones. */
export function usualPrintRun(out: CardsOut): CardRun {
  const listed = out.ledger.handOuts.length === 0 && runInPlay({ ...out.stock, cards: out.inPlay });
  return listed || { from: nextFree(out) ?? 1, count: out.stock.bookPages === null ? 60 : 30 };
}

/** The hand-outs that share a card or a book with a run. */
function overlapping({ handOuts }: Ledger, run: CardRun): HandOut[] {
  return handOuts.filter(({ from, count }) => from < run.from + run.count && run.from < from + count);
}

/** The name of the player whose phone has a card; the empty text if none is known. */
export function holderOf({ stock, ledger }: CardsOut, card: number): string {
  const [handOut] = overlapping(ledger, { from: listedNumber(stock, card), count: 1 });
  return handOut?.to === "phone" ? handOut.name : "";
}

function entriesFor(order: CardOrder, stock: Stock, from: number, at: string | null): HandOut[] {
  if (order.to === "paper") return [{ to: "paper", from, count: order.count, at, layout: order.layout }];
  const each = checkWholeNumber(order.each ?? eachRule(stock).usual, eachRule(stock));
  const players = checkWholeNumber(order.to === "codes" ? order.players : order.names.length, PLAYER_COUNT);
  if (order.to === "codes") return [{ to: "codes", from, count: players * each, at, each }];
  return order.names.map((typed, place) => {
    const name = checkText(typed, "A name", "names").trim();
    return { to: "phone", from: from + place * each, count: each, at, name };
  });
}

/**
 * What an order would add to the ledger. Nobody gets a card that is out, though paper may be printed again.
 * @throws {@link InputError} if a value is wrong, the cards are out already, or the set has too few.
 */
export function planHandOuts(out: CardsOut, order: CardOrder, at: string | null = null): HandOut[] {
  const { stock, ledger } = out;
  const [from, unit] = [order.from ?? nextFree(out), unitOf(stock)];
  if (from === null) throw new InputError({ code: "earlier-cards-unknown", unit }, "from");
  const entries = entriesFor(order, stock, checkWholeNumber(from, runRules(stock).from), at);
  const run = { from, count: entries.length * entries[0].count };
  cardsOfRun(stock, run);
  const clashes = overlapping(ledger, run);
  const clash = clashes.find(({ to }) => to !== "paper") ?? (order.to === "paper" && order.again ? null : clashes[0]);
  if (clash) {
    const [first, last] = [Math.max(from, clash.from), Math.min(rangeOf(run)[1], rangeOf(clash)[1])];
    const name = clash.to === "phone" ? clash.name : "";
    throw new InputError({ code: "already-out", unit, first, last, to: clash.to, name }, "from");
  }
  if (ledger.handOuts.length + entries.length <= MOST_HAND_OUTS) return entries;
  throw new InputError({ code: "ledger-full", limit: MOST_HAND_OUTS });
}

/** @throws {@link InputError} if a ledger that was read lists cards that its evening cannot have handed out. */
export function checkLedger({ handOuts }: Ledger, stock: Stock): void {
  if (handOuts.length > MOST_HAND_OUTS) throw new InputError({ code: "ledger-full", limit: MOST_HAND_OUTS });
  for (const handOut of handOuts) {
    if (!stock.set) throw new InputError({ code: "cards-need-a-set" });
    cardsOfRun(stock, handOut);
    if (handOut.to === "paper") continue;
    const each = checkWholeNumber(handOut.to === "codes" ? handOut.each : handOut.count, eachRule(stock));
    checkWholeNumber(handOut.count / each, PLAYER_COUNT);
  }
}

/** Ranges as a list of cards in play. One that would pass a limit is left empty, which puts every card in play. */
function listOf(stock: Stock, ranges: readonly CardRange[]): string {
  const list = formatCardRanges(mergeRanges(ranges));
  return attempt(() => parseInPlay(list, stock)).ok ? list : "";
}

/** The cards in play when the host lists none: those of the ledger, unless there may be others. */
export function inPlayByLedger(stock: Stock, { earlierCards, handOuts }: Ledger): string {
  return earlierCards ? "" : listOf(stock, handOuts.map(rangeOf));
}

/** The cards in play once more have gone out. Where every card was in play, that stays so. */
export function inPlayWith({ stock, ledger, inPlay }: CardsOut, entries: readonly CardRun[]): string {
  if (inPlay === "" && (ledger.earlierCards || ledger.handOuts.length > 0)) return "";
  return listOf(stock, [...parseInPlay(inPlay, stock), ...entries.map(rangeOf)]);
}

/** The cards in play once some have come back, given the ledger without them. Those printed twice are still out. */
export function inPlayWithout({ stock, ledger, inPlay }: CardsOut, returned: HandOut): string {
  const gone = ledger.handOuts.map(rangeOf).reduce(withoutRange, [rangeOf(returned)]);
  return listOf(stock, gone.reduce(withoutRange, parseInPlay(inPlay, stock)));
}
