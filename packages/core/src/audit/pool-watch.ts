import { sum } from "../base/index.ts";
import { logChoose } from "./tails.ts";

/** A draw by its number from 0, and the caller's mark for when it was made. */
export interface Moment {
  draw: number;
  when: number;
}

/** Consecutive draws that all stayed within the lowest `size` balls. */
interface LowRun {
  size: number;
  from: Moment;
  /** The draw after its last. */
  to: Moment;
}

/** The latest change in the size of the pool. */
export interface PoolChange {
  /** The first draw from the pool as it is now. */
  at: Moment;
  grew: boolean;
  /** The size of the smaller pool. */
  size: number;
  /** How many balls from above the smaller pool were drawn in all. */
  highBalls: number;
  /** Whether those came at about the usual rate while they came at all. Balls that are just rare do not. */
  isSteady: boolean;
}

/** The logarithm of the chance below which a run of low draws is not put down to luck. */
const BEYOND_LUCK = Math.log(1e-6);

const lengthOf = ({ from, to }: LowRun): number => to.draw - from.draw;
const contains = (outer: LowRun, inner: LowRun): boolean =>
  outer.from.draw <= inner.from.draw && inner.to.draw <= outer.to.draw;
const outermost = (runs: readonly LowRun[]): LowRun[] =>
  runs.filter((run) => !runs.some((other) => other !== run && contains(other, run)));

/** Watches for long stretches without the highest balls, which mean that the pool was smaller then. */
export class PoolWatch {
  /** The runs that reach the latest draw, largest size first. */
  readonly #open: Omit<LowRun, "to">[] = [];
  readonly #fromStart: LowRun[] = [];
  readonly #longestBySize = new Map<number, LowRun>();
  #draws = 0;

  /** @param size The draw's highest ball, counted from 1. */
  add(size: number, when: number): void {
    const now = { draw: this.#draws++, when };
    let from = now;
    for (let run = this.#open.at(-1); run && run.size <= size; run = this.#open.at(-1)) {
      this.#open.pop();
      from = run.from;
      if (run.size === size) break;
      const longest = this.#longestBySize.get(run.size);
      if (from.draw === 0) this.#fromStart.push({ ...run, to: now });
      else if (!longest || now.draw - from.draw > lengthOf(longest)) {
        this.#longestBySize.set(run.size, { ...run, to: now });
      }
    }
    this.#open.push({ size, from });
  }

  /** @param counts How often each ball of the whole pool came. */
  latestChange(counts: Uint32Array, pick: number): PoolChange | undefined {
    // Balls that never came at all are missing, not added or taken away.
    const pool = this.#open[0]?.size ?? 0;
    const runs = this.#runsBeyondLuck(pool, pick);
    if (runs.length === 0) return undefined;

    const size = Math.max(...runs.map((run) => run.size));
    const drawsOfWholePool = this.#draws - sum(outermost(runs).map(lengthOf));
    const highBalls = sum(counts.subarray(size));
    const isSteady = highBalls >= (drawsOfWholePool * pick * (pool - size)) / pool / 2;
    const changes = runs.map(({ size, from, to }) =>
      to.draw < this.#draws ? { at: to, grew: true, size } : { at: from, grew: false, size },
    );
    const latest = changes.reduce((a, b) => (b.at.draw > a.at.draw ? b : a));
    return { ...latest, highBalls, isSteady };
  }

  /** Takes the least likely run first. Each further one must be beyond luck even with those taken allowed for. */
  #runsBeyondLuck(pool: number, pick: number): LowRun[] {
    const end = { draw: this.#draws, when: Number.NaN };
    const logChance = (size: number, within: number, draws: number): number =>
      Math.log(this.#draws) + draws * (logChoose(size, pick) - logChoose(within, pick));
    const suspects = [...this.#fromStart, ...this.#longestBySize.values()]
      .concat(this.#open.map((run) => ({ ...run, to: end })))
      .map((run) => ({ run, chance: logChance(run.size, pool, lengthOf(run)) }))
      .filter(({ chance }) => chance < BEYOND_LUCK)
      .sort((a, b) => a.chance - b.chance);

    const taken: LowRun[] = [];
    for (const { run } of suspects) {
      const within = Math.min(pool, ...taken.filter((other) => contains(other, run)).map((other) => other.size));
      const explained = sum(outermost(taken.filter((other) => contains(run, other))).map(lengthOf));
      if (logChance(run.size, within, lengthOf(run) - explained) < BEYOND_LUCK) taken.push(run);
    }
    return taken;
  }
}
