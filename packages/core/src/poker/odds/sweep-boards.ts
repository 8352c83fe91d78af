import { BOARD_SIZE, choices, sevenCardTables, unseenCards } from "../index.ts";
import { CELLS, COMBINATIONS, combinationOf } from "../ranges/index.ts";
import type { Holdings } from "./holdings.ts";
import type { Table } from "./table.ts";
import { type Counts, emptyCounts, POT } from "./tally.ts";

// Two wide ranges from the flop on. On each board every holding is ranked once and the holdings are sorted. A sweep
// from the worst to the best keeps the weight that the rival has below, in all and with each card. What a holding
// beats is then that weight, less the part that needs one of its own two cards.

/** The weights of one player by combination, and what each combination has met so far, in the rival's weights. */
interface Side {
  weights: Float64Array;
  beaten: Float64Array;
  beatenOrTied: Float64Array;
  met: Float64Array;
}

/** By combination: its two cards. */
interface Cards {
  highs: Uint8Array;
  lows: Uint8Array;
}

function sideOf({ pairs }: Holdings): Side {
  const [weights, beaten, beatenOrTied, met] = [0, 1, 2, 3].map(() => new Float64Array(COMBINATIONS));
  for (const { cards, weight } of pairs) weights[combinationOf(cards[0], cards[1])] = weight;
  return { weights, beaten, beatenOrTied, met };
}

/** @param order Combinations in the low 11 bits under their ranks, sorted, so the worst come last. */
function sweep(order: Int32Array, { highs, lows }: Cards, side: Side, rival: Float64Array): void {
  const { beaten, beatenOrTied, met } = side;
  const withCard = new Float64Array(52);
  let below = 0;
  for (let end = order.length, start = end - 1; end > 0; end = start--) {
    while (start > 0 && order[start - 1] >> 11 === order[start] >> 11) start--;
    for (let at = start; at < end; at++) {
      const own = order[at] & 2047;
      beaten[own] += below - withCard[highs[own]] - withCard[lows[own]];
    }
    for (let at = start; at < end; at++) {
      const theirs = order[at] & 2047;
      below += rival[theirs];
      withCard[highs[theirs]] += rival[theirs];
      withCard[lows[theirs]] += rival[theirs];
    }
    // From here on the rival's holding of the very same cards has been taken away twice.
    for (let at = start; at < end; at++) {
      const own = order[at] & 2047;
      beatenOrTied[own] += below - withCard[highs[own]] - withCard[lows[own]] + rival[own];
    }
  }
  for (let at = 0; at < order.length; at++) {
    const own = order[at] & 2047;
    met[own] += below - withCard[highs[own]] - withCard[lows[own]] + rival[own];
  }
}

/** Writes the combinations that a board leaves into `order`, under their ranks, and gives that part of it. */
function rankOnBoard(
  board: readonly number[],
  live: Uint16Array,
  { highs, lows }: Cards,
  order: Int32Array,
): Int32Array {
  const { cardKeys, flushSuit, unsuitedRank, suitedRanks } = sevenCardTables();
  const inSuit = [0, 0, 0, 0];
  let boardKey = 0;
  for (const card of board) {
    inSuit[card & 3] |= 1 << (card >> 2);
    boardKey = (boardKey + cardKeys[card]) | 0;
  }
  const faceIn = (suit: number, card: number): number => ((card & 3) === suit ? 1 << (card >> 2) : 0);
  let count = 0;
  for (let at = 0; at < live.length; at++) {
    const a = highs[live[at]];
    const b = lows[live[at]];
    if (((inSuit[a & 3] >> (a >> 2)) | (inSuit[b & 3] >> (b >> 2))) & 1) continue;
    const key = (boardKey + cardKeys[a] + cardKeys[b]) | 0;
    const suit = flushSuit(key);
    const rank = suit < 0 ? unsuitedRank(key) : suitedRanks[inSuit[suit] | faceIn(suit, a) | faceIn(suit, b)];
    order[count++] = (rank << 11) | live[at];
  }
  return order.subarray(0, count);
}

/** Sorts by the seven bits from `shift` up, and keeps the order among equals. Two passes sort by rank. */
function sortByDigit(from: Int32Array, to: Int32Array, shift: number, starts: Int32Array): void {
  starts.fill(0);
  for (let at = 0; at < from.length; at++) starts[((from[at] >> shift) & 127) + 1]++;
  for (let digit = 1; digit < 128; digit++) starts[digit] += starts[digit - 1];
  for (let at = 0; at < from.length; at++) to[starts[(from[at] >> shift) & 127]++] = from[at];
}

/** Counts the deals of two hold'em players, board by board. */
export function sweepBoards(table: Table): Counts {
  const sides = table.holdings.map(sideOf);
  const cards = { highs: new Uint8Array(COMBINATIONS), lows: new Uint8Array(COMBINATIONS) };
  const held = new Set<number>();
  for (const pair of table.holdings.flatMap(({ pairs }) => pairs)) {
    const combination = combinationOf(pair.cards[0], pair.cards[1]);
    [cards.highs[combination], cards.lows[combination]] = pair.cards;
    held.add(combination);
  }
  const [live, room] = [Uint16Array.from(held), new Int32Array(held.size)];
  const [spare, starts] = [room.slice(), new Int32Array(129)];
  const [board, unseen] = [table.board, unseenCards(table)].map((list) => list.map((card) => card.number));
  for (const rest of choices(unseen, BOARD_SIZE - board.length)) {
    const order = rankOnBoard([...board, ...rest], live, cards, room);
    const halfSorted = spare.subarray(0, order.length);
    sortByDigit(order, halfSorted, 11, starts);
    sortByDigit(halfSorted, order, 18, starts);
    sweep(order, cards, sides[0], sides[1].weights);
    sweep(order, cards, sides[1], sides[0].weights);
  }

  const counts = emptyCounts(2);
  for (const [seat, { beaten, beatenOrTied, met }] of sides.entries()) {
    for (const pair of table.holdings[seat].pairs) {
      const own = combinationOf(pair.cards[0], pair.cards[1]);
      const [wins, ties] = [pair.weight * beaten[own], pair.weight * (beatenOrTied[own] - beaten[own])];
      counts.tally[1 << seat] += wins;
      if (seat === 0) counts.tally[0b11] += ties;
      counts.cellDeals[CELLS * seat + pair.cell] += pair.weight * met[own];
      counts.cellPots[CELLS * seat + pair.cell] += POT * (wins + ties / 2);
    }
  }
  return counts;
}
