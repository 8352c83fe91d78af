import { attempt, checkText, checkWholeNumber, InputError, type WholeNumberRule } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { type CardRange, formatCardRanges, mergeRanges, withoutRange } from "../cards/index.ts";
import { variantOf } from "../variants/index.ts";
import { type CardRun, cardsOfRun, rangeOf, runRules, type Stock, unitOf } from "./card-run.ts";
import { listedNumber, parseInPlay, runInPlay } from "./cards-in-play.ts";
import { type RoomBlock, rangesPlaying, SEATS_IN_A_ROOM } from "./seats.ts";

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
    | /** There is no layout for a mail merge. `again` marks a reprint. */ {
        to: "paper";
        layout: PaperLayout | null;
        again?: true;
      }
    | /** The name may be empty. */ { to: "phone"; name: string }
    | /** A sheet with a code for every `each` of them. */ { to: "codes"; each: number }
    | RoomBlock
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
  | /** Enough for a full live room. */ { to: "room"; code: string; each?: number }
);

/** What a hand-out is judged by. */
export interface CardsOut {
  stock: Stock;
  ledger: Ledger;
  /** The list of the cards or books in play. */
  inPlay: string;
  /** That list as the evening started with it. */
  firstInPlay: string;
}

/** How many players can be served at once. */
export const PLAYER_COUNT: WholeNumberRule = { name: "The number of players", min: 1, max: 1_000, field: "players" };

/** The most cards that one phone has in one game: six strips of 90-ball tickets. */
const MOST_CARDS_ON_PHONE = 36;
/** With the longest names, this many still leave room for the moves in a saved game. */
const MOST_HAND_OUTS = 5_000;
const ON_PHONES = ["phone", "codes", "room"];

/** How many cards or books one phone can be given, and how many it usually is: one book, or one strip. */
export function eachRule(stock: Stock): WholeNumberRule & { usual: number } {
  const { cardsPerStrip } = variantOf(stock);
  const [max, usual] =
    stock.bookPages === null ? [MOST_CARDS_ON_PHONE, cardsPerStrip] : [MOST_CARDS_ON_PHONE / cardsPerStrip, 1];
  return { name: `The number of ${unitOf(stock)}s for each player`, min: 1, max, field: "each", usual };
}

/** The live room that was opened last, if any was. */
export function latestRoom({ handOuts }: Ledger): (HandOut & RoomBlock) | undefined {
  return handOuts.findLast((handOut) => handOut.to === "room");
}

/** What a hand-out puts in play: all of it or, of a room's block, only what players hold. */
function rangesOut(handOut: HandOut): CardRange[] {
  return handOut.to === "room" ? rangesPlaying(handOut) : [rangeOf(handOut)];
}

/** Where earlier cards are out, those that the evening started with and did not hand out itself. */
function listedAsOut({ stock, ledger, firstInPlay }: CardsOut): CardRange[] {
  const own = ledger.handOuts.filter((handOut) => !("again" in handOut)).map(rangeOf);
  return ledger.earlierCards ? own.reduce(withoutRange, parseInPlay(firstInPlay, stock)) : [];
}

/** The start of the first whole strip after all that is out or in play; `null` if earlier cards are out and nothing says which. */
export function nextFree(out: CardsOut): number | null {
  const { stock, ledger, inPlay } = out;
  const lasts = [...parseInPlay(inPlay, stock), ...listedAsOut(out), ...ledger.handOuts.map(rangeOf)].map(
    ([, last]) => last,
  );
  const strip = eachRule(stock).usual;
  const isKnown = lasts.length > ledger.handOuts.filter(({ to }) => to === "room").length;
  return !isKnown && ledger.earlierCards ? null : strip * Math.ceil(Math.max(0, ...lasts) / strip) + 1;
}

/** What is printed unless the host says: the cards listed as in play if none is out yet, or else a room's worth of free ones. */
export function usualPrintRun(out: CardsOut): CardRun {
  const listed = out.ledger.handOuts.length === 0 && runInPlay({ ...out.stock, cards: out.inPlay });
  return listed || { from: nextFree(out) ?? 1, count: out.stock.bookPages === null ? 60 : 30 };
}

/** The name of the player whose phone has a card; the empty text if none is known. */
export function holderOf({ stock, ledger }: CardsOut, card: number): string {
  const number = listedNumber(stock, card);
  const handOut = ledger.handOuts.find(({ from, count }) => from <= number && number < from + count);
  if (handOut?.to === "room") return handOut.seats[Math.floor((number - handOut.from) / handOut.each)]?.name ?? "";
  return handOut?.to === "phone" ? handOut.name : "";
}

/** Where some of a run are out already, a phone before paper; `null` if all are free. */
export function clashOf(out: CardsOut, run: CardRun): Extract<Fact, { code: "already-out" }> | null {
  const [from, to] = rangeOf(run);
  const places = [
    ...out.ledger.handOuts.map((it) => ({ range: rangeOf(it), to: it.to, name: it.to === "phone" ? it.name : "" })),
    ...listedAsOut(out).map((range) => ({ range, to: "earlier" as const, name: "" })),
  ].filter(({ range: [first, last] }) => first <= to && from <= last);
  const clash = places.find((place) => ON_PHONES.includes(place.to)) ?? places.at(0);
  if (!clash) return null;
  const [first, last] = [Math.max(from, clash.range[0]), Math.min(to, clash.range[1])];
  return { code: "already-out", unit: unitOf(out.stock), first, last, to: clash.to, name: clash.name };
}

function seatsFor(stock: Stock, each: number): number {
  return Math.min(SEATS_IN_A_ROOM, Math.floor(runRules(stock).count.max / each));
}

/** Where nobody knows which cards are out, a room takes the last free ones of the set, which are least likely to be. */
function farEnd({ stock, ledger }: CardsOut, each: number = eachRule(stock).usual): number {
  const end = Math.min(runRules(stock).from.max, ...ledger.handOuts.map(({ from }) => from - 1));
  const strip = eachRule(stock).usual;
  return strip * Math.floor((end - each * seatsFor(stock, each)) / strip) + 1;
}

function entriesFor(order: CardOrder, stock: Stock, from: number, at: string | null): HandOut[] {
  if (order.to === "paper") return [{ to: "paper", from, count: order.count, at, layout: order.layout }];
  const each = checkWholeNumber(order.each ?? eachRule(stock).usual, eachRule(stock));
  if (order.to === "room")
    return [
      { to: "room", from, count: each * seatsFor(stock, each), at, code: order.code, each, seats: [], playing: 0 },
    ];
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
  const [from, unit] = [
    order.from ?? nextFree(out) ?? (order.to === "room" ? farEnd(out, order.each) : null),
    unitOf(stock),
  ];
  if (from === null) throw new InputError({ code: "earlier-cards-unknown", unit }, "from");
  const entries = entriesFor(order, stock, checkWholeNumber(from, runRules(stock).from), at);
  const run = { from, count: entries.length * entries[0].count };
  cardsOfRun(stock, run);
  const clash = clashOf(out, run);
  if (clash && order.to === "paper" && order.again && !ON_PHONES.includes(clash.to))
    Object.assign(entries[0], { again: true });
  else if (clash) throw new InputError(clash, "from");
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
    const each = checkWholeNumber(handOut.to === "phone" ? handOut.count : handOut.each, eachRule(stock));
    const players = checkWholeNumber(handOut.count / each, {
      ...PLAYER_COUNT,
      ...(handOut.to === "room" && { max: SEATS_IN_A_ROOM }),
    });
    if (handOut.to !== "room") continue;
    checkWholeNumber(handOut.seats.length, { ...PLAYER_COUNT, min: 0, max: players });
    checkWholeNumber(handOut.playing, { ...PLAYER_COUNT, min: 0, max: handOut.seats.length });
  }
}

/** Ranges as a list of cards in play. One that would pass a limit is left empty, which puts every card in play. */
function listOf(stock: Stock, ranges: readonly CardRange[]): string {
  const list = formatCardRanges(mergeRanges(ranges));
  return attempt(() => parseInPlay(list, stock)).ok ? list : "";
}

/** The cards in play when the host lists none: those of the ledger, unless there may be others. */
export function inPlayByLedger(stock: Stock, { earlierCards, handOuts }: Ledger): string {
  return earlierCards ? "" : listOf(stock, handOuts.flatMap(rangesOut));
}

/** The cards in play once more have gone out. Where every card was in play, that stays so. */
export function inPlayWith({ stock, ledger, inPlay }: CardsOut, entries: readonly HandOut[]): string {
  if (inPlay === "" && (ledger.earlierCards || ledger.handOuts.flatMap(rangesOut).length > 0)) return "";
  return listOf(stock, [...parseInPlay(inPlay, stock), ...entries.flatMap(rangesOut)]);
}

/** The cards in play once some have come back, given the ledger that is left. Those that were out twice still are. */
export function inPlayWithout(out: CardsOut, returned: readonly HandOut[], left: Ledger): string {
  const gone = [...left.handOuts.map(rangeOf), ...listedAsOut(out)].reduce(
    withoutRange,
    mergeRanges(returned.map(rangeOf)),
  );
  return listOf(out.stock, gone.reduce(withoutRange, parseInPlay(out.inPlay, out.stock)));
}

/** The cards in play once a room's seats have changed. */
export function inPlayAfter(out: CardsOut, before: RoomBlock, after: HandOut & RoomBlock): string {
  const [had, has] = [rangesPlaying(before), rangesPlaying(after)];
  if (out.inPlay === "" && inPlayWith(out, [after]) === "") return "";
  const kept = has.reduce(withoutRange, had).reduce(withoutRange, parseInPlay(out.inPlay, out.stock));
  return listOf(out.stock, [...kept, ...had.reduce(withoutRange, has)]);
}
