import { range, sum } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { type Battery, drawsToFill, type Evidence, FEWEST_DRAWS, type Test } from "./battery.ts";
import { totalPValue } from "./distributions.ts";
import { MOST_PAIRED, type OutcomeTally } from "./outcome-tally.ts";
import { chiSquareTail } from "./tails.ts";

/** What can come up on a coin, a die or a wheel. */
export interface Outcomes {
  names: readonly string[];
  /** They add up to 1. */
  chances: readonly number[];
}

/** The likely cause, by the test that failed worst. */
const CAUSES: Record<string, Fact> = {
  frequency: { code: "cause-loaded" },
  "single outcome": { code: "cause-loaded" },
  position: { code: "cause-one-loaded" },
  runs: { code: "cause-not-afresh" },
};

/** Pearson's sum for some counts, and the one that is farthest off. Square roots give high and low the same spread. */
function compare(counts: readonly number[], expected: readonly number[]): { pearson: number; worst: number } {
  const distance = (i: number): number => Math.abs(Math.sqrt(counts[i]) - Math.sqrt(expected[i]));
  return {
    pearson: sum(counts.map((count, i) => (expected[i] > 0 ? (count - expected[i]) ** 2 / expected[i] : 0))),
    // Of a coin's two sides, the one that comes too often is named.
    worst:
      counts.length === 2
        ? Number(counts[1] > expected[1])
        : counts.reduce((worst, _, i) => (distance(i) > distance(worst) ? i : worst), 0),
  };
}

type Miss = { outcome: string; count: number; expected: number };

function unevenness(counts: readonly number[], { names, chances }: Outcomes): { pearson: number; miss: Miss } {
  const total = sum(counts);
  const expected = chances.map((chance) => chance * total);
  const { pearson, worst } = compare(counts, expected);
  return { pearson, miss: { outcome: names[worst], count: counts[worst], expected: expected[worst] } };
}

function frequency(counts: readonly number[], outcomes: Outcomes): Evidence {
  const { pearson, miss } = unevenness(counts, outcomes);
  return { p: chiSquareTail(pearson, counts.length - 1), finding: { code: "outcome-uneven", ...miss } };
}

function singleOutcome(counts: readonly number[], { names, chances }: Outcomes): Evidence {
  const total = sum(counts);
  const each = chances.map((chance, i) => totalPValue([1 - chance, chance], total, counts[i]));
  const worst = each.indexOf(Math.min(...each));
  const miss = { outcome: names[worst], count: counts[worst], expected: total * chances[worst] };
  return { p: Math.min(1, counts.length * each[worst]), finding: { code: "outcome-uneven", ...miss } };
}

/** Which of several sets of counts is farthest off, and Pearson's sum over them all. */
export function worstCounts(sets: readonly number[][], outcomes: Outcomes): { index: number; pearson: number } {
  const sums = sets.map((counts) => unevenness(counts, outcomes).pearson);
  return { index: sums.indexOf(Math.max(...sums)), pearson: sum(sums) };
}

function position(tally: OutcomeTally, outcomes: Outcomes): Evidence {
  const { index: place, pearson } = worstCounts(tally.places, outcomes);
  return {
    p: chiSquareTail(pearson, tally.places.length * (outcomes.names.length - 1)),
    finding: { code: "outcome-uneven", ...unevenness(tally.places[place], outcomes).miss, place },
  };
}

/** Wald and Wolfowitz's count of runs. It takes the counts as they came, so a loaded die alone does not fail it. */
function streaks({ stays }: OutcomeTally, counts: readonly number[]): Evidence {
  const total = sum(counts);
  const chance = sum(counts.map((count) => count * (count - 1))) / total / (total - 1);
  const [squares, cubes] = [2, 3].map((power) => sum(counts.map((count) => (count / total) ** power)));
  // Uneven counts leave less variance than a binomial has, so the count is scaled to match.
  const scale = (squares * (1 - squares)) / (squares + squares ** 2 - 2 * cubes);
  const finding: Fact = { code: "streaks-off", count: stays, expected: chance * (total - 1) };
  // Unless outcomes other than the commonest could follow themselves a few times, the count has no smooth tail.
  const isThin = Math.max(...counts) > total - Math.sqrt(total) || chance === 0;
  return { p: isThin ? 1 : totalPValue([1 - chance, chance], scale * (total - 1), scale * stays), finding };
}

/** Pearson's test of independence on which outcome follows which. */
function followers({ follows }: OutcomeTally, names: readonly string[]): Evidence {
  const n = names.length;
  const margin = (at: (i: number, j: number) => number): number[] =>
    range(0, n - 1).map((i) => sum(range(0, n - 1).map((j) => follows[at(i, j)])));
  const [from, to] = [margin((i, j) => i * n + j), margin((i, j) => j * n + i)];
  const total = sum(from);
  const expected = from.flatMap((before) => to.map((after) => (before * after) / total));
  const { pearson, worst } = compare(follows, expected);
  const pair = { before: names[Math.floor(worst / n)], outcome: names[worst % n] };
  return {
    p: chiSquareTail(pearson, (n - 1) ** 2),
    finding: { code: "follower-uneven", ...pair, count: follows[worst], expected: expected[worst] },
  };
}

/** The tests on outcomes that may come again at once, such as those of coins, dice, wheels and digits. */
export function outcomeBattery(tally: OutcomeTally, outcomes: Outcomes): Battery {
  const { names, chances } = outcomes;
  const [counts, pick] = [tally.counts(), tally.places.length];
  const [rarest, commonest] = [Math.min(...chances), Math.max(...chances)];
  // A rare outcome's count is skewed, and among unequal ones nothing evens that out.
  const margin = rarest < commonest ? 3 : 1;
  const toFill = (chance: number): number => drawsToFill(chance / margin);
  const rowsFor = (count: number): number => Math.ceil(count / pick);
  const needs = rowsFor(toFill(rarest));
  const unordered: Test["unfit"] = tally.isBareCounts
    ? { code: "tally-has-no-order" }
    : tally.isListedSorted() && { code: "listed-sorted", noun: "outcome", sorted: tally.sorted, draws: tally.draws };

  const runs = (): Evidence => {
    const own = streaks(tally, counts);
    if (names.length === 2 || names.length > MOST_PAIRED || sum(counts) < toFill(rarest ** 2)) return own;
    const other = followers(tally, names);
    const worse = other.p < own.p ? other : own;
    return { ...worse, p: Math.min(1, 2 * worse.p) };
  };
  return {
    draws: tally.draws,
    needs,
    tellsOdds: true,
    likelyCause: ([worst]) => CAUSES[worst],
    tests: [
      { name: "frequency", needs, run: () => frequency(counts, outcomes) },
      {
        name: "single outcome",
        needs: rowsFor(FEWEST_DRAWS),
        unfit: names.length === 2 && needs <= tally.draws && { code: "only-two-outcomes" },
        run: () => singleOutcome(counts, outcomes),
      },
      {
        name: "position",
        needs: toFill(rarest),
        unfit: unordered || (pick === 1 && { code: "only-one", noun: "outcome", isDrawn: true }),
        run: () => position(tally, outcomes),
      },
      {
        name: "runs",
        needs: rowsFor(toFill(sum(chances.map((chance) => chance ** 2)) - commonest ** 2)),
        unfit: unordered,
        run: runs,
      },
    ],
  };
}
