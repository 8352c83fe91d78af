import { checkWholeNumber, InputError } from "../../base/index.ts";
import { type Card, type Cards, cardsOf, readCards } from "../deck/index.ts";
import {
  BOARD_SIZE,
  checkKnownCards,
  HOLE_SIZE,
  handField,
  type KnownCards,
  OMAHA_SIZES,
  PLAYER_COUNT,
  type PokerGame,
  parseGame,
  type TypedCards,
  unseenCards,
} from "../index.ts";
import { isRandom, type Range, readCardsButNoRange, readCardsOrRange } from "../ranges/index.ts";
import { canDealTogether } from "./dealable.ts";
import { type Holdings, holdingsOf } from "./holdings.ts";

/** A player's cards, `"random"` if they are not known, or the text of cards or of a range, such as `"QQ+,AKs"`. */
export type HoldemHand = readonly Card[] | "random" | (string & {});

/** A table whose odds are wanted. A hand that lacks cards gets them at random, unless it has a range. */
export interface Table extends KnownCards {
  game: PokerGame;
  /** How many cards each player holds in the end. */
  holeSize: number;
  /** By seat. A player with a range has no known cards. */
  ranges: readonly (Range | null)[];
  /** By seat, in hold'em: the pairs of cards that the known ones leave to the player. */
  holdings: readonly Holdings[];
}

/** A table as text, which a worker can be sent. */
export interface TypedTable extends TypedCards {
  /** With it, a hand may have fewer cards than this. Otherwise each is whole, random or a range. */
  holeSize?: number;
}

/** What a table holds besides the hands. */
interface Setting extends Partial<Pick<Table, "board" | "dead" | "holeSize">> {
  game: PokerGame;
}

function readHand(hand: Cards, seat: number, game: PokerGame): readonly Card[] | Range {
  if (typeof hand !== "string") return cardsOf(hand, handField(seat));
  if (isRandom(hand)) return [];
  return (game === "holdem" ? readCardsOrRange : readCardsButNoRange)(hand, handField(seat));
}

function isRange(hand: readonly Card[] | Range): hand is Range {
  return (hand as Range | undefined)?.weights instanceof Float64Array;
}

function checkDeck(known: KnownCards, holeSize: number): void {
  const inAll = BOARD_SIZE + holeSize * known.hands.length;
  if (inAll > 52) throw new InputError({ code: "too-many-players", holeSize }, handField(known.hands.length - 1));
  const needed = inAll - known.board.length - known.hands.flat().length;
  const left = unseenCards(known).length;
  if (left < needed) throw new InputError({ code: "too-many-dead", needed, left }, "dead");
}

function checkRanges({ ranges, holdings }: Table): void {
  const seats = [...ranges.keys()].filter((seat) => ranges[seat] !== null);
  for (const [seat, range] of ranges.entries()) {
    if (range === null || holdings[seat].pairs.length > 0) continue;
    const code = range.weights.some(Boolean) ? "range-emptied" : "range-empty";
    throw new InputError({ code, seat }, handField(seat));
  }
  const fit = (some: number[]): boolean => canDealTogether(some.map((seat) => holdings[seat].pairs));
  if (fit(seats)) return;
  // Only those are named without whom the others would fit.
  let clashing = seats;
  for (const spared of seats.toSorted((a, b) => holdings[b].pairs.length - holdings[a].pairs.length)) {
    const others = clashing.filter((seat) => seat !== spared);
    if (!fit(others)) clashing = others;
  }
  throw new InputError({ code: "ranges-clash", seats: clashing }, handField(Math.max(...clashing)));
}

/**
 * Checks some hands, and seats them.
 * @throws {@link InputError} if a hand cannot be read, or one deck could not finish the deal.
 */
export function tableOf(given: readonly Cards[], setting: Setting): Table {
  const { game, board = [], dead = [] } = setting;
  checkWholeNumber(given.length, PLAYER_COUNT);
  const read = Array.from(given, (hand, seat) => readHand(hand, seat, game));
  const known = { hands: read.map((hand) => (isRange(hand) ? [] : hand)), board, dead };
  const ranges = read.map((hand) => (isRange(hand) ? hand : null));
  checkKnownCards(known);

  const omahaSize = known.hands.some(({ length }) => length === OMAHA_SIZES.max) ? OMAHA_SIZES.max : OMAHA_SIZES.min;
  const holeSize = setting.holeSize ?? (game === "omaha" ? omahaSize : HOLE_SIZE);
  for (const [seat, { length }] of known.hands.entries()) {
    const hand = given[seat];
    const mayLackCards = setting.holeSize !== undefined || ranges[seat] || (typeof hand === "string" && isRandom(hand));
    if (length === holeSize || (length < holeSize && mayLackCards)) continue;
    const code = game === "omaha" ? "wrong-omaha-cards" : "wrong-hole-cards";
    throw new InputError({ code, seat, found: length, wanted: holeSize }, handField(seat));
  }
  checkDeck(known, holeSize);

  const holdings = game === "omaha" ? [] : ranges.map((range, seat) => holdingsOf(known, seat, range));
  const table = { ...known, game, holeSize, ranges, holdings };
  checkRanges(table);
  return table;
}

/**
 * Reads a table at which each hand is cards, a range or `random`.
 * @throws {@link InputError} if it cannot be read, or one deck could not finish the deal.
 */
export function readTable({ hands, board = "", dead = "", game, holeSize }: TypedTable): Table {
  const shared = { board: readCards(board, "board"), dead: readCards(dead, "dead") };
  return tableOf(hands, { ...shared, game: parseGame(game), holeSize });
}

/**
 * The table with one more card on its board.
 * @throws {@link InputError} if the ranges leave no way for that card to come.
 */
export function afterCard(table: Table, card: Card): Table {
  const holdings = table.holdings.map(({ pairs, unit }) => ({
    pairs: pairs.filter(({ cards }) => !cards.includes(card.number)),
    unit,
  }));
  const next = { ...table, board: [...table.board, card], holdings };
  checkRanges(next);
  return next;
}
