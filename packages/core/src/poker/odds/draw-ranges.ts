import { sum } from "../../base/index.ts";
import type { Random } from "../../random/index.ts";
import { COMBINATIONS, combinationOf } from "../ranges/index.ts";
import type { Holding } from "./holdings.ts";

/** A pair as it is drawn. */
interface DrawnPair extends Holding {
  /** Its weight in the range, over the `weight` by which it is drawn. */
  worth: number;
}

/**
 * No pair is drawn by less than this share of its range's mean weight. A light pair can be in most of the deals, when
 * other players need the cards of the heavy ones, and a sample that never met it would be wrong far past its margin.
 */
const LEAST_SHARE = 1 / 4;

/** Draws pairs of cards from one range, from among those that are still free. */
export class RangeDrawer {
  readonly total: number;
  readonly #pairs: readonly DrawnPair[];
  /** The sum of the weights up to each pair, and with it. */
  readonly #upTo: Float64Array;
  readonly #byCard = new Float64Array(52);
  readonly #byCombination = new Float64Array(COMBINATIONS);

  constructor(pairs: readonly Holding[]) {
    const least = Math.floor((LEAST_SHARE * sum(pairs.map(({ weight }) => weight))) / pairs.length);
    this.#pairs = pairs.map(({ cards, weight }) => ({
      cards,
      weight: Math.max(weight, least),
      worth: Math.min(1, weight / least),
    }));
    this.#upTo = new Float64Array(pairs.length);
    let total = 0;
    for (const [place, { cards, weight }] of this.#pairs.entries()) {
      total += weight;
      this.#upTo[place] = total;
      for (const card of cards) this.#byCard[card] += weight;
      this.#byCombination[combinationOf(cards[0], cards[1])] = weight;
    }
    this.total = total;
  }

  /** The weight of the pairs that have none of the first `count` of these cards. */
  weightWithout(taken: Int32Array, count: number): number {
    let free = this.total;
    for (let i = 0; i < count; i++) {
      free -= this.#byCard[taken[i]];
      for (let j = 0; j < i; j++) free += this.#byCombination[combinationOf(taken[i], taken[j])];
    }
    return free;
  }

  /**
   * One free pair. A draw from the whole range nearly always serves, and a few misses end in a walk through it.
   * @param free What {@link weightWithout} gives for the cards that are marked in `isTaken`.
   */
  draw(isTaken: Uint8Array, free: number, random: Random): DrawnPair {
    for (let tries = 0; tries < 4; tries++) {
      const pair = this.#pairAt(random.below(this.total));
      if (!isTaken[pair.cards[0]] && !isTaken[pair.cards[1]]) return pair;
    }
    for (let place = 0, left = random.below(free); ; place++) {
      const { cards, weight } = this.#pairs[place];
      if (!isTaken[cards[0]] && !isTaken[cards[1]]) left -= weight;
      if (left < 0) return this.#pairs[place];
    }
  }

  #pairAt(point: number): DrawnPair {
    let low = 0;
    for (let high = this.#upTo.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#upTo[middle] > point) high = middle;
      else low = middle + 1;
    }
    return this.#pairs[low];
  }
}
