import { range } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { type Battery, drawsToFill, type Evidence, FEWEST_DRAWS, type Test } from "./battery.ts";
import { descentChances, fixedPointChances, totalPValue } from "./distributions.ts";
import { averageEvidence, extremePValue, squaredError, worstOf } from "./measures.ts";
import { likelyShuffleFault } from "./shuffle-faults.ts";
import type { ShuffleTally } from "./shuffle-tally.ts";
import { chiSquareTail, normalTail } from "./tails.ts";

function worstPosition({ items, draws, positions }: ShuffleTally, noun: string): Fact {
  const cell = worstOf(positions, draws / items);
  const [item, place] = [Math.floor(cell / items), cell % items];
  return { code: "landing-uneven", noun, item, place, count: positions[cell], expected: draws / items };
}

function position(tally: ShuffleTally, noun: string): Evidence {
  const { items: n, draws, positions } = tally;
  const pearson = squaredError(positions, draws / n) / (draws / n);
  // Rows and columns have fixed sums, so Pearson's sum runs n/(n − 1) above a chi-square.
  return { p: chiSquareTail((pearson * (n - 1)) / n, (n - 1) ** 2), finding: worstPosition(tally, noun) };
}

/**
 * The table splits into how often two items touch and which of them comes first. The two parts are uncorrelated, and
 * each is a chi-square once divided by its own variance.
 */
function neighbours({ items: n, draws, neighbours: counts }: ShuffleTally, noun: string): Evidence {
  const expected = draws / (n - 1);
  let [touching, leading] = [0, 0];
  for (let a = 0; a < n; a++) {
    for (let b = 0; b < a; b++) {
      touching += (counts[a * n + b] + counts[b * n + a] - 2 * expected) ** 2 / 2;
      leading += (counts[a * n + b] - counts[b * n + a]) ** 2 / 2;
    }
  }
  const statistic = (touching + (leading * (n - 2)) / n) / expected;
  const cell = worstOf(counts, expected, (index) => index % (n + 1) !== 0);
  const [item, next] = [Math.floor(cell / n), cell % n];
  const finding: Fact = { code: "neighbours-uneven", noun, item, next, count: counts[cell], expected };
  return { p: chiSquareTail(statistic, n * n - 3 * n + 1), finding };
}

/** Spearman's correlation of each shuffle with the starting order has mean 0 and variance 1/(n − 1). */
function rankCorrelation({ items: n, draws, positions }: ShuffleTally, noun: string): Evidence {
  const middle = (n - 1) / 2;
  let products = 0;
  for (let cell = 0; cell < n * n; cell++) {
    products += positions[cell] * (Math.floor(cell / n) - middle) * ((cell % n) - middle);
  }
  const mean = products / ((n * (n * n - 1)) / 12) / draws;
  const p = 2 * normalTail(Math.abs(mean) * Math.sqrt(draws * (n - 1)));
  return { p, finding: { code: "order-correlated", noun, mean } };
}

function parity({ draws, odd }: ShuffleTally): Evidence {
  return { p: totalPValue([0.5, 0.5], draws, odd), finding: { code: "parity-uneven", draws, odd } };
}

/** The tests on whole shuffles. */
export function shuffleBattery(tally: ShuffleTally, noun: string): Battery {
  const { items: n, draws } = tally;
  const test = (name: string, fewestItems: number, run: Test["run"], needs: number = FEWEST_DRAWS): Test => ({
    name,
    needs,
    unfit: n < fewestItems && { code: "needs-items", needs: fewestItems },
    run,
  });
  const [fixed, descents] = [fixedPointChances(n), descentChances(n)];
  const orders = range(1, n).reduce((product, factor) => product * factor);
  return {
    draws,
    needs: FEWEST_DRAWS,
    likelyCause: (failed) => likelyShuffleFault(tally, failed),
    tests: [
      test("position", 2, () => position(tally, noun), drawsToFill(1 / n)),
      test("single position", 4, () => ({
        p: extremePValue(tally.positions, draws, 1 / n),
        finding: worstPosition(tally, noun),
      })),
      test("neighbours", 4, () => neighbours(tally, noun), drawsToFill(1 / (n - 1))),
      test("fixed points", 3, () => averageEvidence({ noun, measure: "fixed" }, fixed, draws, tally.fixedPoints())),
      test("rising sequences", 3, () =>
        averageEvidence({ noun, measure: "rising" }, [0, ...descents], draws, tally.breaks + draws),
      ),
      test("descents", 4, () => averageEvidence({ noun, measure: "descents" }, descents, draws, tally.descents)),
      test("rank correlation", 3, () => rankCorrelation(tally, noun)),
      test("parity", 3, () => parity(tally)),
      test("previous", 2, () => averageEvidence({ noun, measure: "unmoved" }, fixed, draws - 1, tally.unmoved)),
      tally.repeats.test(orders, "shuffle"),
    ],
  };
}
