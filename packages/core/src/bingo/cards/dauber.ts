import { range } from "../../base/index.ts";
import type { Shape } from "../variants/index.ts";
import type { CardSet } from "./card-set.ts";

/**
 * Marks a ball on every card of a room. Ball 0 stands for a free or blank square.
 * @param covered A bit for each card, for one square after another. Each square starts on a new word.
 * @returns The squares in which a card may have that ball.
 */
export type Dauber = (ball: number, covered: Int32Array) => Shape;

function forEachSquare(
  set: CardSet,
  numbers: readonly number[],
  visit: (ball: number, square: number, card: number) => void,
): void {
  for (const [card, number] of numbers.entries()) {
    let square = 0;
    for (const row of set.card(number).rows) for (const ball of row) visit(ball ?? 0, square++, card);
  }
}

/** A numbered ball keeps to a few squares, so each of those has a bit for every card. */
function byBits(set: CardSet, numbers: readonly number[], words: number): Dauber {
  const cardsWith = range(0, set.variant.count).map(() => new Map<number, Int32Array>());
  forEachSquare(set, numbers, (ball, square, card) => {
    let cards = cardsWith[ball].get(square);
    if (!cards) {
      cards = new Int32Array(words);
      cardsWith[ball].set(square, cards);
    }
    cards[card >> 5] |= 1 << (card & 31);
  });
  return (ball, allCovered) => {
    let changed = 0;
    for (const [square, cards] of cardsWith[ball]) {
      const covered = allCovered.subarray(square * words);
      changed |= 1 << square;
      for (let word = 0; word < cards.length; word++) covered[word] |= cards[word];
    }
    return changed;
  };
}

/** A list's item can be in any square, so its places are listed. A long list then takes no more memory than a short one. */
function byPlaces(set: CardSet, numbers: readonly number[], words: number): Dauber {
  const { grid, count } = set.variant;
  const balls = new Uint16Array(grid.rows * grid.columns * 32 * words).fill(count + 1);
  const lengths = new Int32Array(count + 2);
  forEachSquare(set, numbers, (ball, square, card) => {
    balls[square * 32 * words + card] = ball;
  });
  for (const ball of balls) lengths[ball]++;
  const placesOf = Array.from(lengths, (length) => new Int32Array(length));
  for (let place = balls.length - 1; place >= 0; place--) placesOf[balls[place]][--lengths[balls[place]]] = place;
  return (ball, covered) => {
    const places = placesOf[ball];
    for (let at = 0; at < places.length; at++) covered[places[at] >> 5] |= 1 << (places[at] & 31);
    return -1;
  };
}

/** Makes a room's cards, and notes where each ball is. */
export function dauberOf(set: CardSet, numbers: readonly number[], words: number): Dauber {
  return (set.variant.columns.length > 0 ? byBits : byPlaces)(set, numbers, words);
}
