const PRECISION = 1e-15;

/** The logarithm of the gamma function for x > 0: Stirling's series, after steps up to where it is exact. */
export function logGamma(x: number): number {
  let steps = 1;
  let z = x;
  for (; z < 15; z++) steps *= z;
  const square = z * z;
  const series = (1 / 12 - (1 / 360 - (1 / 1260 - (1 / 1680 - 1 / 1188 / square) / square) / square) / square) / z;
  return (z - 0.5) * Math.log(z) - z + Math.log(2 * Math.PI) / 2 + series - Math.log(steps);
}

/** The logarithm of the number of ways to choose `k` of `n`. */
export function logChoose(n: number, k: number): number {
  return k < 0 || k > n ? -Infinity : logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
}

function lowerSeries(a: number, x: number): number {
  let total = 1 / a;
  for (let i = 1, term = total; term > total * PRECISION; i++) {
    term *= x / (a + i);
    total += term;
  }
  return total;
}

/** Legendre's continued fraction, by Lentz's method. */
function upperFraction(a: number, x: number): number {
  let c = Infinity;
  let d = 1 / (x + 1 - a);
  let value = d;
  for (let i = 1, step = 0; Math.abs(step - 1) > PRECISION; i++) {
    const above = i * (a - i);
    const below = x + 1 - a + 2 * i;
    d = 1 / (above * d + below);
    c = below + above / c;
    step = c * d;
    value *= step;
  }
  return value;
}

/** Both tails of the gamma distribution. The small one is worked out directly, so it keeps its digits far out. */
function gammaTails(a: number, x: number): { lower: number; upper: number } {
  if (x <= 0) return { lower: 0, upper: 1 };
  const scale = Math.exp(a * Math.log(x) - x - logGamma(a));
  if (x < a + 1) {
    const lower = scale * lowerSeries(a, x);
    return { lower, upper: 1 - lower };
  }
  const upper = scale * upperFraction(a, x);
  return { lower: 1 - upper, upper };
}

/** The chance that a chi-square variable is at least `statistic`. */
export function chiSquareTail(statistic: number, degreesOfFreedom: number): number {
  return gammaTails(degreesOfFreedom / 2, statistic / 2).upper;
}

/** The chance that a standard normal variable is at least `z`. */
export function normalTail(z: number): number {
  const beyond = chiSquareTail(z * z, 1) / 2;
  return z > 0 ? beyond : 1 - beyond;
}

/** The chance that a Poisson variable is at least `count`. */
export function poissonTail(count: number, mean: number): number {
  return count === 0 ? 1 : gammaTails(count, mean).lower;
}
