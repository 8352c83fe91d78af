import { range } from "../../base/index.ts";
import { type Shape, squaresOf } from "../variants/index.ts";
import { type Pool, stridesOf } from "./pools.ts";

/** A marking has a bit for each filled square. The lowest five choose a bit in a word, and the rest choose the word. */
const IN_A_WORD = 5;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The word that has a bit for each marking of the lowest five squares that passes a test. */
function wordOf(passes: (marking: number) => boolean): number {
  return range(0, 31).reduce((word, marking) => (passes(marking) ? word | (1 << marking) : word), 0);
}

/** One bit for each way to mark some squares, set if that way holds one of the shapes. */
function winningMarkings(shapes: readonly Shape[], squares: readonly number[]): Int32Array {
  const words = 1 << (squares.length - IN_A_WORD);
  const wins = new Int32Array(words);
  for (const shape of shapes) {
    const places = squaresOf(shape).map((square) => squares.indexOf(square));
    const needed = places.reduce((bits, place) => (place < 0 ? bits : bits | (1 << place)), 0);
    wins[needed >> IN_A_WORD] |= wordOf((marking) => (needed & 31 & ~marking) === 0);
  }
  // A win with one more square marked is still a win.
  for (let square = 1; square < words; square *= 2) {
    for (let word = square; word < words; word = (word + 1) | square) wins[word] |= wins[word ^ square];
  }
  return wins;
}

/** For each marking of some squares, the sum of the steps of those that are marked. */
function sumsOf(steps: readonly number[]): Int32Array {
  const sums = new Int32Array(1 << steps.length);
  for (let bit = 0; bit < steps.length; bit++) {
    for (let lower = 0; lower < 1 << bit; lower++) sums[(1 << bit) | lower] = sums[lower] + steps[bit];
  }
  return sums;
}

/**
 * How many ways of marking a card show one of the shapes, by the number of marks in each pool.
 * @returns A table with an axis for each pool, of which the last runs fastest.
 */
export function countWinningMarkings(shapes: readonly Shape[], pools: readonly Pool[]): Float64Array {
  const lengths = pools.map(({ squares }) => squares.length + 1);
  const strides = stridesOf(lengths);
  const wins = winningMarkings(
    shapes,
    pools.flatMap(({ squares }) => squares),
  );
  // Each mark moves a marking along the table by the stride of its pool.
  const steps = pools.flatMap(({ squares }, pool) => squares.map(() => strides[pool]));
  const [inWord, ofWord] = [sumsOf(steps.slice(0, IN_A_WORD)), sumsOf(steps.slice(IN_A_WORD))];
  const places = Int32Array.from(new Set(inWord));
  const landingOn = places.map((place) => wordOf((marking) => inWord[marking] === place));
  const counts = new Float64Array(strides[0] * lengths[0]);
  for (let word = 0; word < wins.length; word++) {
    if (wins[word] === 0) continue;
    for (let at = 0; at < places.length; at++)
      counts[ofWord[word] + places[at]] += countBits(wins[word] & landingOn[at]);
  }
  return counts;
}
