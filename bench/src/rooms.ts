import { range } from "@fairdraw/core/base";
import { bingoCalls, CardSet, Room } from "@fairdraw/core/bingo/cards";
import { bingoList } from "@fairdraw/core/bingo/variants";

export { bingoCalls, parsePattern } from "@fairdraw/core/bingo/cards";

/** The set that the bingo benchmarks play on. */
export const SET = new CardSet("BENCH");

/** The calls so far, after each of twenty balls: far more than a large room ever needs for a line. */
export const CALLS_SO_FAR: number[][] = range(1, 20).map((count) => bingoCalls("bench").calls.slice(0, count));

/** What a contender finds after each ball, as text, since its next survey overwrites the lists. */
export function everySurvey(survey: (calls: readonly number[]) => unknown): string[] {
  return CALLS_SO_FAR.map((calls) => JSON.stringify(survey(calls)));
}

/** A room of the set's first cards or, given a count of words, of cards from such a list. */
export function roomOf(cards: number, words?: number): Room {
  const list = words ? bingoList({ items: range(1, words).map((word) => `word ${word}`) }) : undefined;
  return new Room(new CardSet(SET.code, { list }), range(1, cards));
}
