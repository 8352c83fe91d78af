import { range } from "@fairdraw/core/base";
import { CardSet, Room } from "@fairdraw/core/bingo/cards";

/** The set that the bingo benchmarks play on. */
export const SET = new CardSet("BENCH");

/** A room of the set's first cards. */
export function roomOf(cards: number): Room {
  return new Room(SET, range(1, cards));
}
