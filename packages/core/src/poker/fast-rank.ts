import { buildTables, sevenCardTables } from "./rank-tables.ts";

function createRank5(): typeof rank5 {
  const { cardKeys, flushSuit, unsuitedRank, suitedRanks } = buildTables(5);
  return (a, b, c, d, e) => {
    const key = (cardKeys[a] + cardKeys[b] + cardKeys[c] + cardKeys[d] + cardKeys[e]) | 0;
    if (flushSuit(key) < 0) return unsuitedRank(key);
    return suitedRanks[(1 << (a >> 2)) | (1 << (b >> 2)) | (1 << (c >> 2)) | (1 << (d >> 2)) | (1 << (e >> 2))];
  };
}

function createRank7(): typeof rank7 {
  const { cardKeys, flushSuit, unsuitedRank, suitedRanks } = sevenCardTables();
  // At 64 times a suit plus a card's number: the card's face as a bit if it is of that suit, and otherwise 0.
  const faceBits = new Uint16Array(4 * 64).map((_, at) => ((at & 3) === at >> 6 ? 1 << ((at & 63) >> 2) : 0));
  return (a, b, c, d, e, f, g) => {
    const key = (cardKeys[a] + cardKeys[b] + cardKeys[c] + cardKeys[d] + cardKeys[e] + cardKeys[f] + cardKeys[g]) | 0;
    const suit = flushSuit(key);
    if (suit < 0) return unsuitedRank(key);
    const row = suit << 6;
    const firstFour = faceBits[row | a] | faceBits[row | b] | faceBits[row | c] | faceBits[row | d];
    return suitedRanks[firstFour | faceBits[row | e] | faceBits[row | f] | faceBits[row | g]];
  };
}

let lookUp5: typeof rank5 | undefined;
let lookUp7: typeof rank7 | undefined;

/**
 * The rank of five cards, from 1 (a royal flush) to 7462, for inner loops. The first call builds its tables.
 * The cards are given by number and are not checked: they must be different, and from 0 to 51.
 * @example
 * rank5(51, 47, 43, 39, 35); // 1
 */
export function rank5(a: number, b: number, c: number, d: number, e: number): number {
  lookUp5 ??= createRank5();
  return lookUp5(a, b, c, d, e);
}

/** As {@link rank5}, for the best five of seven cards. */
export function rank7(a: number, b: number, c: number, d: number, e: number, f: number, g: number): number {
  lookUp7 ??= createRank7();
  return lookUp7(a, b, c, d, e, f, g);
}
