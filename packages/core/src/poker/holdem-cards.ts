import { checkWholeNumber, InputError, LIMITS, type WholeNumberRule } from "../base/index.ts";
import type { Card } from "./deck/index.ts";
import { BOARD_SIZE, checkKnownCards, HOLE_SIZE, handField, type KnownCards, unseenCards } from "./known-cards.ts";

/** A hold'em player's two cards, or `"random"` if they are not known. */
export type HoldemHand = readonly Card[] | "random";

/** How many can play one pot of hold'em. */
export const PLAYER_COUNT: WholeNumberRule = { name: "The number of hands", min: 2, max: LIMITS.hands, field: "hands" };

function wrongHoleCards(found: number, seat: number): InputError {
  return new InputError({ code: "wrong-hole-cards", seat, found }, handField(seat));
}

/**
 * Checks that one deck could finish a deal of hold'em, in which hands may still lack cards.
 * @throws {@link InputError} if it could not.
 */
export function checkHoldemCards(known: KnownCards): void {
  checkWholeNumber(known.hands.length, PLAYER_COUNT);
  checkKnownCards(known);
  for (const [seat, { length }] of known.hands.entries()) if (length > HOLE_SIZE) throw wrongHoleCards(length, seat);
  const needed = BOARD_SIZE + HOLE_SIZE * known.hands.length - known.board.length - known.hands.flat().length;
  const left = unseenCards(known).length;
  if (left < needed) throw new InputError({ code: "too-many-dead", needed, left }, "dead");
}

/**
 * The known cards of a deal of these hands, checked. A random hand has no cards yet.
 * @throws {@link InputError} if a hand is neither two cards nor random, or one deck could not finish the deal.
 */
export function holdemCards(hands: readonly HoldemHand[], { board = [], dead = [] }: Partial<KnownCards>): KnownCards {
  const known = { hands: hands.map((hand) => (hand === "random" ? [] : hand)), board, dead };
  checkHoldemCards(known);
  for (const [seat, hand] of hands.entries()) {
    if (hand !== "random" && hand.length < HOLE_SIZE) throw wrongHoleCards(hand.length, seat);
  }
  return known;
}
