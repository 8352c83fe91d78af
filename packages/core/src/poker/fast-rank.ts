import { checkCall, InputError } from "../base/index.ts";
import { fiveCardTables, sevenCardTables } from "./rank-tables.ts";

function createRank5(): typeof rank5 {
  const { cardKeys, flushSuit, unsuitedRank, suitedRanks } = fiveCardTables();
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

function createRank7All(): (cards: Uint8Array, ranks: Uint16Array) => void {
  const { cardKeys, flushSuit, unsuitedRank } = sevenCardTables();
  // Two neighbouring bytes are read as one number, so a hand's key takes four look-ups in place of seven.
  const pairKeys = new Int32Array(1 << 16);
  for (let a = 0; a < 52; a++) for (let b = 0; b < 52; b++) pairKeys[(a << 8) | b] = cardKeys[a] + cardKeys[b];
  // Hands are copied here in batches, since the compiler knows where these arrays are, and how long.
  const batch = 16_384;
  const bytes = new Uint8Array(7 * batch);
  const pairs = new Uint16Array(bytes.buffer);
  const found = new Uint16Array(batch);
  const flushes = new Uint16Array(batch);

  /** Ranks a hand as if it had no flush, and lists it if it has one, so that the loop calls nothing. */
  function rankByFaces(hand: number, key: number, listed: number): number {
    found[hand] = unsuitedRank(key);
    if (flushSuit(key) < 0) return listed;
    flushes[listed] = hand;
    return listed + 1;
  }

  function rankBatch(hands: number): void {
    let listed = 0;
    // Two hands are seven pairs of bytes, and they share the middle one. A card alone pairs with card 0, whose key is 0.
    for (let hand = 0; hand < hands; hand += 2) {
      const at = 7 * ((hand & (batch - 1)) >> 1);
      const first = (pairKeys[pairs[at]] + pairKeys[pairs[at + 1]] + pairKeys[pairs[at + 2]]) | 0;
      const second = (pairKeys[pairs[at + 4]] + pairKeys[pairs[at + 5]] + pairKeys[pairs[at + 6]]) | 0;
      listed = rankByFaces(hand, (first + pairKeys[bytes[2 * at + 6]]) | 0, listed);
      listed = rankByFaces(hand + 1, (second + pairKeys[bytes[2 * at + 7]]) | 0, listed);
    }
    for (let place = 0; place < listed; place++) {
      const at = 7 * flushes[place];
      found[flushes[place]] = rank7(
        bytes[at],
        bytes[at + 1],
        bytes[at + 2],
        bytes[at + 3],
        bytes[at + 4],
        bytes[at + 5],
        bytes[at + 6],
      );
    }
  }

  return (cards, ranks) => {
    for (let first = 0; first < ranks.length; first += batch) {
      const hands = Math.min(batch, ranks.length - first);
      bytes.set(cards.subarray(7 * first, 7 * (first + hands)));
      rankBatch(hands);
      ranks.set(found.subarray(0, hands), first);
    }
  };
}

let lookUpAll: ReturnType<typeof createRank7All> | undefined;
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

/**
 * As {@link rank7}, for many hands at once, which is quicker. The cards are not checked.
 * @param cards Seven card numbers for each hand, one hand after another.
 * @param ranks Where to write a rank for each hand. Without it a new array is made.
 * @throws `RangeError` unless there are seven cards for each rank.
 * @example
 * rank7All(Uint8Array.of(51, 47, 43, 39, 35, 0, 1))[0]; // 1
 */
export function rank7All(cards: Uint8Array, ranks?: Uint16Array): Uint16Array {
  checkCall("rank7All", cards, ranks);
  ranks ??= new Uint16Array(cards.length / 7);
  if (cards.byteLength !== 7 * ranks.length) throw new InputError({ code: "not-hands-of-seven" });
  lookUpAll ??= createRank7All();
  lookUpAll(cards, ranks);
  return ranks;
}
