import * as z from "zod/mini";
import { attempt, LIMITS } from "../base/index.ts";
import { type BingoCard, CardSet, formatCardRanges } from "../bingo/cards/index.ts";
import {
  cardsOfRun,
  type EveningSettings,
  eachRule,
  type RoomBlock,
  rangeOf,
  runOfSeat,
  SEATS_IN_A_ROOM,
} from "../bingo/evening/index.ts";
import { cardsForGame, type PlayerCards } from "../bingo/phones/index.ts";
import {
  type BallCount,
  checkGrid,
  type ListExcerpt,
  squaresToFill,
  VARIANTS,
  variantOf,
} from "../bingo/variants/index.ts";

/** Who may join a room, and which cards each seat has: seat 1 the first `each` from `from` on, and so on. */
export interface Door {
  locked: boolean;
  seats: number;
  from: number;
  /** Cards or, with books, books. */
  each: number;
  set: string;
  balls: BallCount;
  bookPages: number | null;
  /** What the cards of a list follow from. */
  list?: Omit<ListExcerpt, "texts">;
}

/** The door of an evening's room. */
export function doorOf(settings: EveningSettings, { from, count, each }: RoomBlock, locked: boolean): Door {
  const { set, balls, bookPages, list } = settings;
  const { count: items, streams } = variantOf(settings);
  const ofList = list && { list: { size: list.size, free: list.free, count: items, fingerprint: streams.word ?? "" } };
  return { locked, seats: count / each, from, each, set: set ?? "", balls, bookPages, ...ofList };
}

/** The cards or books of a seat. A list's items are known only by their numbers. */
function holdingOf({ from, each, set, balls, bookPages, list }: Door, seat: number): PlayerCards {
  const cards = formatCardRanges([rangeOf(runOfSeat({ from, each }, seat))]);
  return { title: "", balls, ...(list && { excerpt: { ...list, texts: {} } }), set, cards, bookPages };
}

/** The cards on which a seat plays a game. */
export function cardsOfSeat(door: Door, seat: number, game: number): BingoCard[] {
  return cardsForGame(holdingOf(door, seat), game);
}

/** The id of a card that is given by its id or its number, if it is that seat's; otherwise `null`. */
export function ownCard(door: Door, seat: number, card: string | number): string | null {
  const holding = holdingOf(door, seat);
  const set = new CardSet(door.set, holding);
  const found = attempt(() => (typeof card === "number" ? set.card(card) : set.cardById(card)));
  const [first, last] = cardsOfRun(holding, runOfSeat(door, seat));
  return found.ok && first <= found.value.number && found.value.number <= last ? found.value.id : null;
}

function isSound(door: Door): boolean {
  if (door.list && door.list.count < squaresToFill(door.list)) return false;
  return (
    attempt(() => {
      if (door.list) checkGrid(door.list);
      for (const seat of [1, door.seats]) ownCard(door, seat, 1);
    }).ok && door.each <= eachRule(holdingOf(door, 1)).max
  );
}

const upTo = (most: number): z.ZodMiniType<number> => z.int().check(z.minimum(1), z.maximum(most));

/** @internal The form of a door whose every seat has cards. */
export const doorSchema: z.ZodMiniType<Door> = z
  .object({
    locked: z.boolean(),
    seats: upTo(SEATS_IN_A_ROOM),
    from: upTo(LIMITS.cardNumber),
    each: upTo(LIMITS.cardsAtOnce),
    set: z.string(),
    balls: z.literal(VARIANTS.map(({ kind }) => kind.balls)),
    bookPages: z.nullable(upTo(100)),
    list: z.optional(
      z.object({
        size: z.literal([3, 4, 5]),
        free: z.boolean(),
        count: upTo(LIMITS.listItems),
        fingerprint: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
      }),
    ),
  })
  .check(z.refine(isSound));
