import { range } from "../../base/index.ts";
import { BOARD_SIZE, rank5, rank7, unseenCards } from "../index.ts";
import { cellOf } from "../ranges/index.ts";
import type { Table } from "./table.ts";
import { addDeals, type Counts, emptyCounts, winnersOf } from "./tally.ts";

/** A deal as one row of card numbers: the board, then each hand. */
export interface DealRow {
  cards: Int32Array;
  /** The places in `cards` that are dealt from the deck, for the board and then for each hand. A range has none. */
  gaps: number[][];
  /** The cards that can fill them. */
  deck: number[];
  counts: Counts;
  /** Adds the deal that is in `cards` to the counts, and gives its set of winners. */
  score(weight: number): number;
}

function rankOmaha(cards: Int32Array, hole: number, end: number): number {
  let best = 7462;
  for (let a = hole; a < end; a++)
    for (let b = a + 1; b < end; b++)
      for (let e = 2; e < BOARD_SIZE; e++)
        for (let d = 1; d < e; d++)
          for (let c = 0; c < d; c++) best = Math.min(best, rank5(cards[a], cards[b], cards[c], cards[d], cards[e]));
  return best;
}

/** Lays out a table's known cards, for deals that are made one by one. */
export function layOut(table: Table): DealRow {
  const { hands, holeSize } = table;
  const isOmaha = table.game === "omaha";
  const cards = new Int32Array(BOARD_SIZE + holeSize * hands.length);
  const gaps = [table.board, ...hands].map((held, group) => {
    const end = BOARD_SIZE + holeSize * group;
    const start = group === 0 ? 0 : end - holeSize;
    for (const [place, card] of held.entries()) cards[start + place] = card.number;
    return table.ranges[group - 1] ? [] : range(start + held.length, end - 1);
  });
  const counts = emptyCounts(hands.length);
  const [ranks, cells] = [new Int32Array(hands.length), new Int32Array(hands.length)];
  function score(weight: number): number {
    for (let seat = 0, hole = BOARD_SIZE; seat < ranks.length; seat++, hole += holeSize) {
      if (isOmaha) ranks[seat] = rankOmaha(cards, hole, hole + holeSize);
      else {
        ranks[seat] = rank7(cards[0], cards[1], cards[2], cards[3], cards[4], cards[hole], cards[hole + 1]);
        cells[seat] = cellOf(cards[hole], cards[hole + 1]);
      }
    }
    const winners = winnersOf(ranks);
    addDeals(counts, cells, winners, weight);
    return winners;
  }
  return { cards, gaps, deck: unseenCards(table).map((card) => card.number), counts, score };
}

/** Counts the deals of a table with no ranges, visiting them one by one. */
export function visitDeals(table: Table): Counts {
  const { cards, gaps, deck, counts, score } = layOut(table);
  const places = gaps.flat();
  // Within a hand or the board, order does not matter, so its cards are dealt in rising order only.
  const endsGroup = gaps.flatMap((group) => group.map((place) => place === group.at(-1)));
  const dealt = new Uint8Array(deck.length);
  function fill(gap: number, from: number): void {
    if (gap === places.length) {
      score(1);
      return;
    }
    for (let next = from; next < deck.length; next++) {
      if (dealt[next]) continue;
      dealt[next] = 1;
      cards[places[gap]] = deck[next];
      fill(gap + 1, endsGroup[gap] ? 0 : next + 1);
      dealt[next] = 0;
    }
  }
  fill(0, 0);
  return counts;
}
