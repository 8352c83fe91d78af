import { checkWholeNumber, InputError, LIMITS, type WholeNumberRule } from "../base/index.ts";
import { countOf } from "../words/index.ts";
import type { Card } from "./deck/index.ts";
import { BOARD_SIZE, checkTable, HOLE_SIZE, handField, type Table, unseenCards } from "./table.ts";

/** A hold'em player's two cards, or `"random"` if they are not known. */
export type HoldemHand = readonly Card[] | "random";

/** How many can play one pot of hold'em. */
export const PLAYER_COUNT: WholeNumberRule = { name: "The number of hands", min: 2, max: LIMITS.hands, field: "hands" };

function wrongHoleCards(count: number, seat: number): InputError {
  const cure = `A hold'em hand is two cards, such as AsKs, or "random".`;
  return new InputError(`Hand ${seat + 1} has ${countOf(count, "card")}. ${cure}`, handField(seat));
}

function checkEnoughCards(table: Table): void {
  const needed = BOARD_SIZE + HOLE_SIZE * table.hands.length - table.board.length - table.hands.flat().length;
  const left = unseenCards(table).length;
  if (left >= needed) return;
  const shortage = `The deal needs ${countOf(needed, "more card")}, but the deck has only ${left} left.`;
  throw new InputError(`${shortage} Name fewer dead cards.`, "dead");
}

/**
 * Checks that one deck could finish a deal of hold'em, in which hands may still lack cards.
 * @throws {@link InputError} if it could not.
 */
export function checkHoldemTable(table: Table): void {
  checkWholeNumber(table.hands.length, PLAYER_COUNT);
  checkTable(table);
  for (const [seat, { length }] of table.hands.entries()) if (length > HOLE_SIZE) throw wrongHoleCards(length, seat);
  checkEnoughCards(table);
}

/**
 * The checked table at which these hands are played. A random hand has no cards yet.
 * @throws {@link InputError} if a hand is neither two cards nor random, or one deck could not finish the deal.
 */
export function holdemTable(hands: readonly HoldemHand[], { board = [], dead = [] }: Partial<Table>): Table {
  const table = { hands: hands.map((hand) => (hand === "random" ? [] : hand)), board, dead };
  checkHoldemTable(table);
  for (const [seat, hand] of hands.entries()) {
    if (hand !== "random" && hand.length < HOLE_SIZE) throw wrongHoleCards(hand.length, seat);
  }
  return table;
}
