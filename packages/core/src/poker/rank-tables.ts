import { choose } from "../base/index.ts";
import { FACES, type FaceSet, sizeOf } from "./face-sets.ts";
import { buildPerfectHash } from "./perfect-hash.ts";
import { rankSuited, rankUnsuited } from "./ranking-rules.ts";

/**
 * A weight for each face, such that hands of one size have equal sums only if they have the same faces.
 * They are the usual ones for this scheme, which comes from SKPokerEval.
 */
export const FACE_WEIGHTS: readonly number[] = [
  0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181,
];
/** The same for the suits. */
const SUIT_WEIGHTS = [0, 1, 8, 57];

/** The look-ups for hands of one size. A card's key holds both its weights, and a hand's key is the sum of its cards' keys. */
export interface RankTables {
  /** By card number. */
  cardKeys: Int32Array;
  /** The suit in which the hand with this key has five cards or more, or -1. */
  flushSuit(key: number): number;
  /** The rank of the hand with this key, suits aside. The sum of the faces' weights alone serves as well. */
  unsuitedRank(key: number): number;
  /** The rank of a flush, by the {@link FaceSet} of its suit. */
  suitedRanks: Uint16Array;
  /** The memory that all these take. */
  bytes: number;
}

/** The sum of weights and the rank of every choice of faces: 6,175 for five cards and 49,205 for seven. */
function listUnsuitedHands(handSize: number): { sums: Int32Array; ranks: Uint16Array } {
  // Room for five of a kind too, which no deck holds.
  const sums = new Int32Array(choose(FACES + handSize - 1, handSize));
  const ranks = new Uint16Array(sums.length);
  let count = 0;
  function add(
    left: number,
    from: number,
    sum: number,
    held: FaceSet,
    pairs: FaceSet,
    threes: FaceSet,
    fours: FaceSet,
  ): void {
    if (left === 0) {
      sums[count] = sum;
      ranks[count++] = rankUnsuited(held, pairs, threes, fours);
      return;
    }
    for (let face = from; face < FACES; face++) {
      const bit = 1 << face;
      if (fours & bit) continue;
      const total = sum + FACE_WEIGHTS[face];
      add(left - 1, face, total, held | bit, pairs | (held & bit), threes | (pairs & bit), fours | (threes & bit));
    }
  }
  add(handSize, 0, 0, 0, 0, 0, 0);
  return { sums: sums.subarray(0, count), ranks };
}

/** By the sum of the suits' weights: the suit of the flush, or -1. */
function buildFlushSuits(handSize: number): Int8Array {
  const flushSuits = new Int8Array(512).fill(-1);
  function add(left: number, sum: number, suit: number): void {
    if (left === 0) flushSuits[sum] = suit;
    else for (const weight of SUIT_WEIGHTS) add(left - 1, sum + weight, suit);
  }
  for (const [suit, weight] of SUIT_WEIGHTS.entries()) add(handSize - 5, 5 * weight, suit);
  return flushSuits;
}

function buildSuitedRanks(handSize: number): Uint16Array {
  return new Uint16Array(1 << FACES).map((_, faces) => {
    const size = sizeOf(faces);
    return size >= 5 && size <= handSize ? rankSuited(faces) : 0;
  });
}

/**
 * Builds the tables from the rules. All that the look-ups use is a constant of this closure, which the compiler folds
 * into the caller's loop. A bundler would turn constants at the top of the file into variables.
 */
export function buildTables(handSize: 5 | 7): RankTables {
  // Seven cards' face weights sum to less than 2²³ and their suit weights to less than 2⁹, so a key has 32 bits.
  const faceBits = 23;
  const faceMask = (1 << faceBits) - 1;
  const rowBits = handSize === 5 ? 12 : 14;
  const rowMask = (1 << rowBits) - 1;

  const cardKeys = new Int32Array(52).map((_, card) => (SUIT_WEIGHTS[card & 3] << faceBits) + FACE_WEIGHTS[card >> 2]);
  const flushSuits = buildFlushSuits(handSize);
  const suitedRanks = buildSuitedRanks(handSize);
  const { sums, ranks } = listUnsuitedHands(handSize);
  const { rowStarts, values } = buildPerfectHash(sums, ranks, rowBits);

  return {
    cardKeys,
    flushSuit: (key) => flushSuits[key >>> faceBits],
    unsuitedRank: (key) => values[rowStarts[key & rowMask] + ((key & faceMask) >> rowBits)],
    suitedRanks,
    bytes: [cardKeys, flushSuits, suitedRanks, rowStarts, values].reduce((all, table) => all + table.byteLength, 0),
  };
}

let fiveCards: RankTables | undefined;
let sevenCards: RankTables | undefined;

/** The tables for five cards, which `rank5` and Omaha's odds share. The first call builds them. */
export function fiveCardTables(): RankTables {
  fiveCards ??= buildTables(5);
  return fiveCards;
}

/** The tables for seven cards, which `rank7` and the odds share. The first call builds them. */
export function sevenCardTables(): RankTables {
  sevenCards ??= buildTables(7);
  return sevenCards;
}
