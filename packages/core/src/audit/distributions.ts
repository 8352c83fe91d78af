import { range, sum } from "../base/index.ts";
import { logChoose, logGamma, normalTail } from "./tails.ts";

/** The chances of 0, 1, 2 and so on. */
export type Distribution = readonly number[];

/** How many of `n` items a fair shuffle leaves in place. */
export function fixedPointChances(n: number): Distribution {
  const noneFixed = [1];
  for (let m = 1, term = 1; m <= n; m++) {
    term /= -m;
    noneFixed.push(noneFixed[m - 1] + term);
  }
  return range(0, n).map((fixed) => noneFixed[n - fixed] * Math.exp(-logGamma(fixed + 1)));
}

/** How often, in a fair order of `n` items, one is followed by a lower one: the Eulerian numbers over n!. */
export function descentChances(n: number): Distribution {
  const chances = [1];
  for (let m = 2; m <= n; m++) {
    chances.push(0);
    for (let d = m - 1; d > 0; d--) chances[d] = ((d + 1) * chances[d] + (m - d) * chances[d - 1]) / m;
    chances[0] /= m;
  }
  return chances;
}

/** How many balls two fair draws of `k` from `n` share. */
export function overlapChances(n: number, k: number): Distribution {
  return range(0, k).map((shared) => Math.exp(logChoose(k, shared) + logChoose(n - k, k - shared) - logChoose(n, k)));
}

/** The mean of a distribution. */
export function meanOf(chances: Distribution): number {
  return sum(chances.map((chance, value) => chance * value));
}

interface Outcome {
  value: number;
  logChance: number;
}

/** The distribution with each chance weighted by e^(t × value), and the logarithm of the weights' sum. */
function tilt(outcomes: readonly Outcome[], t: number): { logSum: number; mean: number; variance: number } {
  let largest = -Infinity;
  for (const { value, logChance } of outcomes) largest = Math.max(largest, logChance + t * value);
  let [weights, first, second] = [0, 0, 0];
  for (const { value, logChance } of outcomes) {
    const weight = Math.exp(logChance + t * value - largest);
    weights += weight;
    first += weight * value;
    second += weight * value * value;
  }
  const mean = first / weights;
  return { logSum: largest + Math.log(weights), mean, variance: second / weights - mean * mean };
}

/** The chance that `count` outcomes sum to `total` or more, for a total above the mean. */
function saddlepointTail(outcomes: readonly Outcome[], count: number, total: number): number {
  const values = outcomes.map(({ value }) => value);
  const step = Math.min(...values.slice(1).map((value, i) => Math.abs(value - values[i])));
  const target = (total - step / 2) / count;
  // Only values whose own chance is too small for a double lie out here.
  if (target >= Math.max(...values)) return 0;
  const fair = tilt(outcomes, 0);
  const z = (target - fair.mean) * Math.sqrt(count / fair.variance);
  // The formula below is 0/0 at the mean.
  if (z < 0.1) return normalTail(z);

  let [low, high] = [0, 1];
  while (tilt(outcomes, high).mean < target) [low, high] = [high, 2 * high];
  while (high - low > 1e-7 * high) {
    const middle = (low + high) / 2;
    if (tilt(outcomes, middle).mean < target) low = middle;
    else high = middle;
  }
  const { logSum, variance } = tilt(outcomes, high);
  const w = Math.sqrt(2 * count * (high * target - logSum + fair.logSum));
  const u = (2 / step) * Math.sinh((high * step) / 2) * Math.sqrt(count * variance);
  return normalTail(w + Math.log(u / w) / w);
}

/**
 * The two-sided p-value of the total of `count` independent values. It uses the saddlepoint approximation with a
 * continuity correction, as the normal curve is several times too thin in the tail of a small, skewed count.
 */
export function totalPValue(chances: Distribution, count: number, total: number): number {
  const sign = total >= count * meanOf(chances) ? 1 : -1;
  const outcomes = chances.flatMap((chance, value) =>
    chance > 0 ? [{ value: sign * value, logChance: Math.log(chance) }] : [],
  );
  return Math.min(1, 2 * saddlepointTail(outcomes, count, sign * total));
}
