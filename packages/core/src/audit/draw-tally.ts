import { Periods } from "./periods.ts";
import { PoolWatch } from "./pool-watch.ts";
import { fingerprintKeys, RepeatTally } from "./repeats.ts";

/** Pairs are counted up to these sizes, since their table and their work grow with the square. */
export const PAIR_LIMITS = { pool: 1_000, pick: 100 } as const;

/** All that the tests need to know of draws of some balls from a pool, whose size may be known only at the end. */
export class DrawTally {
  readonly pick: number;
  readonly counts: Uint32Array;
  /** At `ball × pick + position`. */
  readonly positions: Uint32Array;
  /** At `a(a − 1)/2 + b` for balls a > b, so that the table of a smaller pool is the start of a larger one's. */
  readonly pairs: Uint32Array;
  readonly periods: Periods;
  readonly poolWatch: PoolWatch = new PoolWatch();
  readonly repeats: RepeatTally = new RepeatTally();
  draws = 0;
  /** The highest ball so far, counted from 1. */
  highest = 0;
  descents = 0;
  /** Draws that were listed in ascending or descending order. */
  sorted = 0;
  /** Balls that were in the previous draw too. */
  carried = 0;
  readonly #keys: Int32Array;
  readonly #lastSeen: Int32Array;

  /** @param capacity The largest size that the pool may turn out to have. */
  constructor(pick: number, capacity: number) {
    const paired = pick <= PAIR_LIMITS.pick ? Math.min(capacity, PAIR_LIMITS.pool) : 1;
    this.pick = pick;
    this.counts = new Uint32Array(capacity);
    this.positions = new Uint32Array(capacity * pick);
    this.pairs = new Uint32Array((paired * (paired - 1)) / 2);
    this.periods = new Periods(capacity);
    this.#keys = fingerprintKeys(capacity);
    this.#lastSeen = new Int32Array(capacity).fill(-2);
  }

  /**
   * @param draw Different balls, counted from 0. The caller has checked that.
   * @param when Any mark of time, which comes back in findings.
   */
  add(draw: Int32Array, when: number): void {
    const { pick } = this;
    let [low, high, top, descents] = [0, 0, 0, 0];
    for (let place = 0; place < pick; place++) {
      const ball = draw[place];
      this.counts[ball]++;
      this.positions[ball * pick + place]++;
      if (this.#lastSeen[ball] === this.draws - 1) this.carried++;
      this.#lastSeen[ball] = this.draws;
      if (place > 0 && ball < draw[place - 1]) descents++;
      top = Math.max(top, ball + 1);
      low = (low + this.#keys[2 * ball]) | 0;
      high = (high + this.#keys[2 * ball + 1]) | 0;
    }
    this.draws++;
    this.highest = Math.max(this.highest, top);
    this.descents += descents;
    if (descents === 0 || descents === pick - 1) this.sorted++;
    if (pick <= PAIR_LIMITS.pick && top <= PAIR_LIMITS.pool) this.#addPairs(draw);
    this.periods.add(draw, when);
    this.poolWatch.add(top, when);
    this.repeats.add(low, high);
  }

  /** Whether the balls were sorted before they were listed, in all of the run or in a good part of it. */
  isListedSorted(): boolean {
    const { pick, draws, sorted, descents } = this;
    if (pick === 2) return Math.min(descents, draws - descents) <= 0.02 * draws;
    // By luck, a third of all draws of three are sorted, and at most a twelfth of longer ones.
    return sorted >= (pick === 3 ? 0.9 * draws : Math.min(draws, 8 + (pick === 4 ? 0.2 : 0.05) * draws));
  }

  #addPairs(draw: Int32Array): void {
    for (let i = 1; i < draw.length; i++) {
      for (let j = 0; j < i; j++) {
        const larger = Math.max(draw[i], draw[j]);
        this.pairs[(larger * (larger - 1)) / 2 + Math.min(draw[i], draw[j])]++;
      }
    }
  }
}
