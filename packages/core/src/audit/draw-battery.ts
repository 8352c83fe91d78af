import { choose } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { type Battery, drawsToFill, type Evidence, FEWEST_DRAWS, type Test } from "./battery.ts";
import { descentChances, overlapChances } from "./distributions.ts";
import { type DrawTally, PAIR_LIMITS } from "./draw-tally.ts";
import { averageEvidence, extremePValue, squaredError, worstOf } from "./measures.ts";
import type { Naming } from "./report.ts";
import { chiSquareTail } from "./tails.ts";

const MOST_PERIODS_COMPARED = 6;

/** The likely cause, by the test that failed worst. */
const CAUSES: Record<string, Fact> = {
  frequency: { code: "cause-odd-ball" },
  "single ball": { code: "cause-odd-ball" },
  pairs: { code: "cause-clinging" },
  previous: { code: "cause-not-put-back" },
  drift: { code: "cause-change" },
  repeats: { code: "cause-logged-twice" },
  position: { code: "cause-loading-order" },
  descents: { code: "cause-loading-order" },
};

/** Draws of `k` from `n`. */
interface Lottery {
  tally: DrawTally;
  n: number;
  k: number;
  counts: Uint32Array;
  /** Such as `ball 7`. */
  name: (ball: number) => string;
}

function worstBall({ tally, n, k, counts, name }: Lottery): Fact {
  const expected = (tally.draws * k) / n;
  const ball = worstOf(counts, expected);
  return { code: "ball-uneven", ball: name(ball), count: counts[ball], expected };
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
  const [ball, other] = [name(cell - choose(larger, 2)), name(larger)];
  return {
    p: chiSquareTail((squaredError(table, expected) - explained) / variance, (n * (n - 3)) / 2),
    finding: { code: "pair-uneven", ball, other, count: table[cell], expected },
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
  const stretch = { first: firstDraw + 1, last: firstDraw + draws };
  return {
    p: tableTail(pearson, lottery, periods.length - 1),
    finding: { code: "period-uneven", ...worst, ...stretch, ball: name(worst.ball) },
  };
}

function position(lottery: Lottery): Evidence {
  const { tally, n, k, name } = lottery;
  const shares = new Array<number>(k).fill(1 / k);
  const { pearson, worst } = sharing(lottery, shares, (ball, place) => tally.positions[ball * k + place]);
  return {
    p: chiSquareTail((pearson * (n - 1)) / n, (k - 1) * (n - 1)),
    finding: { code: "place-uneven", ...worst, ball: name(worst.ball), place: worst.part },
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
  const single: Test["unfit"] = few === 1 && { code: "only-one", noun, isDrawn: k === 1 };
  const tooLarge = n > PAIR_LIMITS.pool || k > PAIR_LIMITS.pick;
  const unordered: Test["unfit"] =
    k === 1 ? single : tally.isListedSorted() && { code: "listed-sorted", noun, sorted: tally.sorted, draws };
  return {
    draws,
    needs,
    likelyCause: ([worst]) => CAUSES[worst],
    tests: [
      { name: "frequency", needs, run: () => frequency(lottery) },
      {
        name: "single ball",
        needs: FEWEST_DRAWS,
        unfit: n === 2 && { code: "only-two-outcomes" },
        run: () => ({ p: extremePValue(counts, draws, k / n), finding: worstBall(lottery) }),
      },
      {
        name: "pairs",
        needs: Math.max(10 * n, drawsToFill(choose(few, 2) / choose(n, 2))),
        unfit: single || (tooLarge && { code: "too-many-pairs" }),
        run: () => pairs(lottery),
      },
      {
        name: "previous",
        needs: FEWEST_DRAWS,
        run: () => averageEvidence({ noun, measure: "shared" }, overlapChances(n, k), draws - 1, tally.carried),
      },
      { name: "drift", needs: 2 * needs, run: () => drift(lottery, needs) },
      { ...tally.repeats.test(Math.round(choose(n, k)), "draw"), unfit: single },
      { name: "position", needs: drawsToFill(1 / n), unfit: unordered, run: () => position(lottery) },
      {
        name: "descents",
        needs: FEWEST_DRAWS,
        unfit: unordered,
        run: () => averageEvidence({ noun, measure: "falling" }, descentChances(k), draws, tally.descents),
      },
    ],
  };
}
