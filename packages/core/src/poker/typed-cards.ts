import { tidy } from "../base/index.ts";
import { readCards } from "./deck/index.ts";
import { type HoldemHand, holdemCards } from "./holdem-cards.ts";
import { handField, type KnownCards } from "./known-cards.ts";
import { type Showdown, showdown } from "./showdown.ts";

/** A table as someone typed it, in flags or in fields. An error's `field` tells which text is wrong. */
export interface TypedCards {
  hands: readonly string[];
  board?: string;
  dead?: string;
}

/** A form's hands without the blank ones at the end, which are empty seats. The first `fewest` always stay. */
export function seatsInUse(hands: readonly string[], fewest: number): string[] {
  return hands.slice(0, Math.max(fewest, hands.findLastIndex((hand) => tidy(hand) !== "") + 1));
}

/**
 * Reads hands and a board, and settles them.
 * @throws {@link InputError} if they cannot be read, or make no showdown.
 */
export function readShowdown({ hands, board = "" }: TypedCards): Showdown {
  const cards = hands.map((text, seat) => readCards(text, handField(seat)));
  return showdown(cards, { board: readCards(board, "board") });
}

/**
 * Reads the hand of a seat, counted from 0: cards, or the word `random`.
 * @throws {@link InputError} if it is neither.
 */
export function parseHoldemHand(text: string, seat: number): HoldemHand {
  return tidy(text).toLowerCase() === "random" ? "random" : readCards(text, handField(seat));
}

/**
 * Reads a hold'em table, at which each hand is two cards or `random`.
 * @throws {@link InputError} if it cannot be read, or one deck could not finish the deal.
 */
export function readHoldemCards({ hands, board = "", dead = "" }: TypedCards): KnownCards {
  return holdemCards(hands.map(parseHoldemHand), { board: readCards(board, "board"), dead: readCards(dead, "dead") });
}
