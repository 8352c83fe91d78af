/** How likely a count is to fall short of a mark, to meet it and to pass it. */
export interface Split {
  fewer: number;
  equal: number;
  more: number;
}

/** 2¹⁰⁰⁰ still fits a double, so up to here whole counts divide into correctly rounded chances. */
const MOST_TOSSES_COUNTED = 1000;

function sideOf(heads: number, mark: number): keyof Split {
  if (heads === mark) return "equal";
  return heads < mark ? "fewer" : "more";
}

function byCounting(tosses: number, mark: number): Split {
  const ways = { fewer: 0n, equal: 0n, more: 0n };
  for (let heads = 0, choices = 1n; heads <= tosses; heads++) {
    ways[sideOf(heads, mark)] += choices;
    choices = (choices * BigInt(tosses - heads)) / BigInt(heads + 1);
  }
  const all = 2 ** tosses;
  return { fewer: Number(ways.fewer) / all, equal: Number(ways.equal) / all, more: Number(ways.more) / all };
}

/** Walks outward from the likeliest count, in mirrored pairs, until the terms are too small for a double. */
function byRatios(tosses: number, mark: number): Split {
  const weights = { fewer: 0, equal: 0, more: 0 };
  for (let heads = Math.ceil(tosses / 2), weight = 1; weight > 1e-300; heads++) {
    weights[sideOf(heads, mark)] += weight;
    if (2 * heads !== tosses) weights[sideOf(tosses - heads, mark)] += weight;
    weight *= (tosses - heads) / (heads + 1);
  }
  const all = weights.fewer + weights.equal + weights.more;
  return { fewer: weights.fewer / all, equal: weights.equal / all, more: weights.more / all };
}

/** Rounding must not turn what is merely likely into a certainty, nor what can happen into an impossibility. */
function keepOpen(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON / 2);
}

/** The chances that fair tosses give fewer heads than `mark`, just that many, and more. Nothing is sampled. */
export function headsAgainst(tosses: number, mark: number): Split {
  const split = tosses <= MOST_TOSSES_COUNTED ? byCounting(tosses, mark) : byRatios(tosses, mark);
  if (tosses === 0 || mark < 0 || mark > tosses) return split;
  return {
    fewer: mark > 0 ? keepOpen(split.fewer) : 0,
    equal: keepOpen(split.equal),
    more: mark < tosses ? keepOpen(split.more) : 0,
  };
}

/** The number of ways to choose `k` of `n` things. It is exact while `k` times the result is below 2⁵³. */
export function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let i = 1; i <= Math.min(k, n - k); i++) ways = (ways * (n - i + 1)) / i;
  return ways;
}
