import { choose } from "../base/index.ts";
import { WORST_RANK } from "./categories.ts";
import { bestStraight, FACES, type FaceSet, highest, setsBelow, sizeOf } from "./face-sets.ts";

// A hand's rank is the worst rank of its category, less the number of hands in the category that it beats.
// These rules need no table. A showdown uses them as they are, and the tables are filled from them.

const FIVE_HIGH_STRAIGHT: FaceSet = 0b1_0000_0000_1111;
const SIX_HIGH_STRAIGHT: FaceSet = 0b1_1111;

/** For hands with matched cards: the `main` faces decide first, then the best `kickers` of the `others`. */
function matchedHandsBeaten(main: FaceSet, others: FaceSet, kickers: number): number {
  const waysToKick = choose(FACES - sizeOf(main), kickers);
  return setsBelow(main, 0) * waysToKick + setsBelow(highest(others & ~main, kickers), main);
}

/** For flushes and high cards: every lower set of five faces is beaten, unless it is a straight. */
function unmatchedHandsBeaten(faces: FaceSet): number {
  const five = highest(faces, 5);
  let lowerStraights = FIVE_HIGH_STRAIGHT < five ? 1 : 0;
  for (let straight = SIX_HIGH_STRAIGHT; straight < five; straight <<= 1) lowerStraights++;
  return setsBelow(five, 0) - lowerStraights;
}

/** The rank of five to seven cards of one suit. Seven cards that hold a flush have no room for a full house or fours. */
export function rankSuited(faces: FaceSet): number {
  const straight = bestStraight(faces);
  return straight >= 0 ? WORST_RANK["straight-flush"] - straight : WORST_RANK.flush - unmatchedHandsBeaten(faces);
}

/** The rank of five to seven cards with no flush, from the faces held at least once, twice, three and four times. */
export function rankUnsuited(held: FaceSet, pairs: FaceSet, threes: FaceSet, fours: FaceSet): number {
  if (fours !== 0) return WORST_RANK["four-of-a-kind"] - matchedHandsBeaten(fours, held, 1);
  const pairCount = sizeOf(pairs);
  if (threes !== 0 && pairCount > 1) return WORST_RANK["full-house"] - matchedHandsBeaten(highest(threes, 1), pairs, 1);
  const straight = bestStraight(held);
  if (straight >= 0) return WORST_RANK.straight - straight;
  if (threes !== 0) return WORST_RANK["three-of-a-kind"] - matchedHandsBeaten(threes, held, 2);
  if (pairCount > 1) return WORST_RANK["two-pair"] - matchedHandsBeaten(highest(pairs, 2), held, 1);
  if (pairCount === 1) return WORST_RANK.pair - matchedHandsBeaten(pairs, held, 3);
  return WORST_RANK["high-card"] - unmatchedHandsBeaten(held);
}

/** The rank of five to seven different cards, given by number. */
export function rankByRules(cards: readonly number[]): number {
  const suits: FaceSet[] = [0, 0, 0, 0];
  const heldTimes: FaceSet[] = [0, 0, 0, 0];
  for (const card of cards) {
    const face = 1 << (card >> 2);
    suits[card & 3] |= face;
    heldTimes[heldTimes.findIndex((faces) => (faces & face) === 0)] |= face;
  }
  const flush = suits.find((faces) => sizeOf(faces) >= 5);
  return flush ? rankSuited(flush) : rankUnsuited(heldTimes[0], heldTimes[1], heldTimes[2], heldTimes[3]);
}
