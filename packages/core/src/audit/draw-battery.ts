import { choose } from "../base/index.ts";
import { formatCount } from "../words/index.ts";
import { type Battery, drawsToFill, type Evidence, FEWEST_DRAWS } from "./battery.ts";
import { descentChances, overlapChances } from "./distributions.ts";
import { type DrawTally, PAIR_LIMITS } from "./draw-tally.ts";
import { averageEvidence, extremePValue, squaredError, worstOf } from "./measures.ts";
import type { Naming } from "./report.ts";
import { chiSquareTail } from "./tails.ts";
import { ordinal, tooOften } from "./wording.ts";

const MOST_PERIODS_COMPARED = 6;

const CAUSES: Record<string, string> = {
  frequency:
    "a ball that is missing, doubled or unlike the rest, a wrong pool, or a bonus ball counted with the others",
  pairs: "balls that are not mixed enough to part from their neighbours",
  previous: "balls that are not put back or not mixed between draws, or a log that is sorted by its numbers",
  drift: "a change of balls, machine or rules partway",
  repeats: "a draw that was logged twice, or a generator with few seeds",
  position: "balls that leave in the order of loading, a partly sorted log, or a bonus ball counted with the others",
};
const SAME_CAUSE: Record<string, string> = { "single ball": "frequency", descents: "position" };

/** Draws of `k` from `n`. */
interface Lottery {
  tally: DrawTally;
  n: number;
  k: number;
  counts: Uint32Array;
  /** Such as `ball 7`. */
  name: (ball: number) => string;
}

function worstBall({ tally, n, k, counts, name }: Lottery): string {
  const expected = (tally.draws * k) / n;
  const ball = worstOf(counts, expected);
  return `${name(ball)} comes up ${tooOften(counts[ball], expected)}`;
}

/** No ball comes twice in a draw, so Pearson's sum runs (n − k)/(n − 1) below a chi-square. */
function tableTail(pearson: number, { n, k }: Lottery, rows: number): number {
  return chiSquareTail((pearson * (n - 1)) / (n - k), rows * (n - 1));
}

function frequency(lottery: Lottery): Evidence {
  const expected = (lottery.tally.draws * lottery.k) / lottery.n;
  return { p: tableTail(squaredError(lottery.counts, expected) / expected, lottery, 1), finding: worstBall(lottery) };
}

/** What the counts of single balls explain is taken out. The rest has one variance in all n(n − 3)/2 directions. */
function pairs({ tally, n, k, counts, name }: Lottery): Evidence {
  const table = tally.pairs.subarray(0, choose(n, 2));
  const expected = (tally.draws * choose(k, 2)) / choose(n, 2);
  const explained = ((k - 1) ** 2 * squaredError(counts, (tally.draws * k) / n)) / (n - 2);
  const variance = (expected * (n - k) * (n - k - 1)) / ((n - 2) * (n - 3));
  const cell = worstOf(table, expected);
  const larger = Math.floor((1 + Math.sqrt(1 + 8 * cell)) / 2);
  return {
    p: chiSquareTail((squaredError(table, expected) - explained) / variance, (n * (n - 3)) / 2),
    finding: `${name(cell - choose(larger, 2))} comes with ${name(larger)} ${tooOften(table[cell], expected)}`,
  };
}

/** A count beside what it should be, given how often its ball came in all. */
interface Cell {
  ball: number;
  /** The period or the position. */
  part: number;
  count: number;
  expected: number;
}

/** Pearson's sum for how each ball's total is shared among parts of the run, and the cell that adds most to it. */
function sharing(
  { tally, n, k, counts }: Lottery,
  shares: readonly number[],
  countOf: (ball: number, part: number) => number,
): { pearson: number; worst: Cell } {
  let [pearson, largest] = [0, -1];
  let worst: Cell = { ball: 0, part: 0, count: 0, expected: 0 };
  for (const [part, share] of shares.entries()) {
    for (let ball = 0; ball < n; ball++) {
      const [count, expected] = [countOf(ball, part), counts[ball] * share];
      const term = (count - expected) ** 2 / ((share * tally.draws * k) / n);
      pearson += term;
      if (term > largest) [largest, worst] = [term, { ball, part, count, expected }];
    }
  }
  return { pearson, worst };
}

function drift(lottery: Lottery, drawsInPeriod: number): Evidence {
  const { tally, name } = lottery;
  const periods = tally.periods.split(Math.min(MOST_PERIODS_COMPARED, Math.floor(tally.draws / drawsInPeriod)));
  const shares = periods.map((period) => period.draws / tally.draws);
  const { pearson, worst } = sharing(lottery, shares, (ball, part) => periods[part].counts[ball]);
  const { firstDraw, draws } = periods[worst.part];
  const stretch = `in draws ${formatCount(firstDraw + 1)} to ${formatCount(firstDraw + draws)}`;
  return {
    p: tableTail(pearson, lottery, periods.length - 1),
    finding: `${stretch}, ${name(worst.ball)} comes up ${tooOften(worst.count, worst.expected)}`,
  };
}

function position(lottery: Lottery): Evidence {
  const { tally, n, k, name } = lottery;
  const shares = new Array<number>(k).fill(1 / k);
  const { pearson, worst } = sharing(lottery, shares, (ball, place) => tally.positions[ball * k + place]);
  return {
    p: chiSquareTail((pearson * (n - 1)) / n, (k - 1) * (n - 1)),
    finding: `${name(worst.ball)} is drawn ${ordinal(worst.part)} ${tooOften(worst.count, worst.expected)}`,
  };
}

/** The tests on draws of some balls from a pool of `n`. */
export function drawBattery(tally: DrawTally, n: number, { noun, label }: Naming): Battery {
  const { pick: k, draws } = tally;
  const counts = tally.counts.subarray(0, n);
  const lottery: Lottery = { tally, n, k, counts, name: (ball) => `${noun} ${label(ball)}` };
  // When most of the pool is drawn, the balls left behind are the rare event.
  const few = Math.min(k, n - k);
  const needs = drawsToFill(few / n);
  const single = few === 1 && `adds nothing when one ${noun} is ${k === 1 ? "drawn" : "left"}`;
  const tooLarge = (n > PAIR_LIMITS.pool || k > PAIR_LIMITS.pick) && "there are too many pairs to count";
  const listed = tally.sorted < draws ? `${formatCount(tally.sorted)} draws` : `the ${noun}s`;
  const unordered = k === 1 ? single : tally.isListedSorted() && `${listed} are listed in sorted order`;
  const shared = `the number of ${noun}s shared with the previous draw`;
  const falling = `the number of ${noun}s followed by a lower one`;
  return {
    draws,
    needs,
    likelyCause: ([worst]) => CAUSES[SAME_CAUSE[worst] ?? worst],
    tests: [
      { name: "frequency", needs, run: () => frequency(lottery) },
      {
        name: "single ball",
        needs: FEWEST_DRAWS,
        unfit: n === 2 && "adds nothing with two outcomes",
        run: () => ({ p: extremePValue(counts, draws, k / n), finding: worstBall(lottery) }),
      },
      {
        name: "pairs",
        needs: Math.max(10 * n, drawsToFill(choose(few, 2) / choose(n, 2))),
        unfit: single || tooLarge,
        run: () => pairs(lottery),
      },
      {
        name: "previous",
        needs: FEWEST_DRAWS,
        run: () => averageEvidence(shared, overlapChances(n, k), draws - 1, tally.carried),
      },
      { name: "drift", needs: 2 * needs, run: () => drift(lottery, needs) },
      { ...tally.repeats.test(Math.round(choose(n, k)), "draw"), unfit: single },
      { name: "position", needs: drawsToFill(1 / n), unfit: unordered, run: () => position(lottery) },
      {
        name: "descents",
        needs: FEWEST_DRAWS,
        unfit: unordered,
        run: () => averageEvidence(falling, descentChances(k), draws, tally.descents),
      },
    ],
  };
}
