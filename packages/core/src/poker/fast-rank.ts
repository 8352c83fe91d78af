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

/** At 64 times a suit plus a card's number: the card's face as a bit if it is of that suit, and otherwise 0. */
function faceBitsBySuit(): Uint16Array {
  return new Uint16Array(4 * 64).map((_, at) => ((at & 3) === at >> 6 ? 1 << ((at & 63) >> 2) : 0));
}

function createRank7(): typeof rank7 {
  const { cardKeys, flushSuit, unsuitedRank, suitedRanks } = sevenCardTables();
  const faceBits = faceBitsBySuit();
  return (a, b, c, d, e, f, g) => {
    const key = (cardKeys[a] + cardKeys[b] + cardKeys[c] + cardKeys[d] + cardKeys[e] + cardKeys[f] + cardKeys[g]) | 0;
    const suit = flushSuit(key);
    if (suit < 0) return unsuitedRank(key);
    const row = suit << 6;
    const firstFour = faceBits[row | a] | faceBits[row | b] | faceBits[row | c] | faceBits[row | d];
    return suitedRanks[firstFour | faceBits[row | e] | faceBits[row | f] | faceBits[row | g]];
  };
}

/** Takes three short loops, which are quicker than one long one: the hands' keys, their faces, and the few flushes. */
function createRank7All(): (cards: Uint8Array, ranks: Uint16Array) => void {
  const { cardKeys, flushSuit, unsuitedRank, suitedRanks } = sevenCardTables();
  const faceBits = faceBitsBySuit();
  // Two neighbouring bytes are read as one number, so a hand's key takes four look-ups in place of seven.
  const pairKeys = new Int32Array(1 << 16);
  for (let a = 0; a < 52; a++) for (let b = 0; b < 52; b++) pairKeys[(a << 8) | b] = cardKeys[a] + cardKeys[b];
  // Hands are copied here in batches, since the compiler knows where these arrays are, and how long.
  const batch = 16_384;
  const bytes = new Uint8Array(7 * batch);
  const pairs = new Uint16Array(bytes.buffer);
  const keys = new Int32Array(batch);
  const found = new Uint16Array(batch);
  const flushes = new Uint16Array(batch);

  function sumKeys(hands: number): void {
    // Two hands are seven pairs of bytes, and they share the middle one. A card alone pairs with card 0, whose key is 0.
    for (let next = 0; next < hands; next += 2) {
      // The mask changes nothing, but tells the compiler that no sum can overflow.
      const hand = next & (batch - 2);
      const at = 7 * (hand >> 1);
      const first = pairKeys[pairs[at]] + pairKeys[pairs[at + 1]] + pairKeys[pairs[at + 2]];
      const second = pairKeys[pairs[at + 4]] + pairKeys[pairs[at + 5]] + pairKeys[pairs[at + 6]];
      keys[hand] = first + pairKeys[bytes[2 * at + 6]];
      keys[hand + 1] = second + pairKeys[bytes[2 * at + 7]];
    }
  }

  /** Ranks a hand as if it had no flush. It is always listed, but only a flush is counted, so there is no branch. */
  function rankByFaces(hand: number, listed: number): number {
    const key = keys[hand];
    found[hand] = unsuitedRank(key);
    flushes[listed] = hand;
    return (listed + (~flushSuit(key) >>> 31)) | 0;
  }

  function rankAllByFaces(hands: number): number {
    let listed = 0;
    for (let next = 0; next < hands; next += 4) {
      const hand = next & (batch - 4);
      listed = rankByFaces(hand + 1, rankByFaces(hand, listed));
      listed = rankByFaces(hand + 3, rankByFaces(hand + 2, listed));
    }
    return listed;
  }

  function rankFlushes(listed: number): void {
    for (let place = 0; place < listed; place++) {
      const hand = flushes[place];
      const row = flushSuit(keys[hand]) << 6;
      let faces = 0;
      for (let card = 0; card < 7; card++) faces |= faceBits[row | bytes[7 * hand + card]];
      found[hand] = suitedRanks[faces];
    }
  }

  return (cards, ranks) => {
    for (let first = 0; first < ranks.length; first += batch) {
      const hands = Math.min(batch, ranks.length - first);
      bytes.set(cards.subarray(7 * first, 7 * (first + hands)));
      sumKeys(hands);
      rankFlushes(rankAllByFaces(hands));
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
