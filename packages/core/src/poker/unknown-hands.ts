import { choose, range } from "../base/index.ts";
import { type Random, take } from "../random/index.ts";
import { rank7 } from "./fast-rank.ts";
import { BOARD_SIZE, HOLE_SIZE, type KnownCards, unseenCards } from "./known-cards.ts";
import { emptyTally, type Tally, winnersOf } from "./tally.ts";

/** A deal as one row of card numbers: the board, then each hand. */
interface Layout {
  cards: Int32Array;
  /** The places in `cards` that are still to be dealt, for the board and then for each hand. */
  gaps: number[][];
  /** The cards that can fill them. */
  deck: number[];
}

function layOut(known: KnownCards): Layout {
  const cards: number[] = [];
  const gaps = [known.board, ...known.hands].map((held, group) => {
    const end = BOARD_SIZE + HOLE_SIZE * group;
    cards.push(...held.map((card) => card.number));
    const open = range(cards.length, end - 1);
    cards.push(...open.map(() => 0));
    return open;
  });
  return { cards: Int32Array.from(cards), gaps, deck: unseenCards(known).map((card) => card.number) };
}

function winnersOfDeal(cards: Int32Array, ranks: Int32Array): number {
  for (let seat = 0, hole = BOARD_SIZE; seat < ranks.length; seat++, hole += HOLE_SIZE) {
    ranks[seat] = rank7(cards[0], cards[1], cards[2], cards[3], cards[4], cards[hole], cards[hole + 1]);
  }
  return winnersOf(ranks);
}

/** In how many ways the board and the hands can be completed: 0 if the deck is too short. It is rounded past 2⁵³. */
export function possibleDeals(known: KnownCards): number {
  const { gaps, deck } = layOut(known);
  let left = deck.length;
  let deals = 1;
  for (const { length } of gaps) {
    deals *= choose(left, length);
    left -= length;
  }
  return deals;
}

/** Who wins each possible deal, visiting them one by one. */
export function countDeals(known: KnownCards): Tally {
  const { cards, gaps, deck } = layOut(known);
  const tally = emptyTally(known.hands.length);
  const ranks = new Int32Array(known.hands.length);
  const places = gaps.flat();
  // Within a hand or the board, order does not matter, so its cards are dealt in rising order only.
  const endsGroup = gaps.flatMap((group) => group.map((place) => place === group.at(-1)));
  const dealt = new Uint8Array(deck.length);
  function fill(gap: number, from: number): void {
    if (gap === places.length) {
      tally[winnersOfDeal(cards, ranks)]++;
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
  return tally;
}

/** Who wins each of some deals made at random. */
export function sampleDeals(known: KnownCards, deals: number, random: Random): Tally {
  const { cards, gaps, deck } = layOut(known);
  const tally = emptyTally(known.hands.length);
  const ranks = new Int32Array(known.hands.length);
  const places = gaps.flat();
  for (let deal = 0; deal < deals; deal++) {
    const drawn = take(deck, places.length, random);
    for (let gap = 0; gap < places.length; gap++) cards[places[gap]] = drawn[gap];
    tally[winnersOfDeal(cards, ranks)]++;
  }
  return tally;
}
