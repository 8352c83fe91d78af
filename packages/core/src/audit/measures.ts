import type { Fact } from "../words/index.ts";
import type { Evidence } from "./battery.ts";
import { type Distribution, meanOf, totalPValue } from "./distributions.ts";

/** The sum of the squared distances of counts from what each should be. */
export function squaredError(counts: Uint32Array, expected: number): number {
  let total = 0;
  for (let i = 0; i < counts.length; i++) total += (counts[i] - expected) ** 2;
  return total;
}

/** Where the count farthest from `expected` stands. Square roots give high and low counts the same spread. */
export function worstOf(counts: Uint32Array, expected: number, counted?: (index: number) => boolean): number {
  const mark = Math.sqrt(expected);
  let [worst, distance] = [0, -1];
  for (let i = 0; i < counts.length; i++) {
    const own = Math.abs(Math.sqrt(counts[i]) - mark);
    if (own > distance && (counted?.(i) ?? true)) [worst, distance] = [i, own];
  }
  return worst;
}

/** The p-value of the most extreme of some counts, allowing for how many were looked at. */
export function extremePValue(counts: Uint32Array, draws: number, chance: number): number {
  const ends = [counts.reduce((a, b) => Math.min(a, b)), counts.reduce((a, b) => Math.max(a, b))];
  const least = Math.min(...ends.map((count) => totalPValue([1 - chance, chance], draws, count)));
  return Math.min(1, counts.length * least);
}

/** Tests the total of something that is counted once in each draw. */
export function averageEvidence(
  what: Pick<Extract<Fact, { code: "average-off" }>, "noun" | "measure">,
  chances: Distribution,
  draws: number,
  total: number,
): Evidence {
  const finding: Fact = { code: "average-off", ...what, found: total / draws, fair: meanOf(chances) };
  return { p: totalPValue(chances, draws, total), finding };
}
