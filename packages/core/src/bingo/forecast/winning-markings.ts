import { range } from "../../base/index.ts";
import { BALLS_75, type Shape, squaresOf } from "../variants/index.ts";

/** How many squares of each column hold a number. */
export const NUMBERS_IN_COLUMN: readonly number[] = [5, 5, 4, 5, 5];

/** The 24 squares with a number, from the foot of column O to the head of column B. */
const SQUARES = range(0, 24)
  .map((place) => 5 * (place % 5) + Math.floor(place / 5))
  .filter((square) => 1 << square !== BALLS_75.free)
  .reverse();

/** A marking has a bit for each of those squares. The five of column O choose a bit in a word; the rest choose the word. */
const WORDS = 1 << 19;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The word that has a bit for each marking of column O that passes a test. */
function wordOf(passes: (marking: number) => boolean): number {
  return range(0, 31).reduce((word, marking) => (passes(marking) ? word | (1 << marking) : word), 0);
}

/** One bit for each of the 2²⁴ ways to mark a card, set if that way holds one of the shapes. */
function winningMarkings(shapes: readonly Shape[]): Int32Array {
  const wins = new Int32Array(WORDS);
  for (const shape of shapes) {
    const needed = squaresOf(shape & ~BALLS_75.free).reduce((bits, square) => bits | (1 << SQUARES.indexOf(square)), 0);
    wins[needed >> 5] |= wordOf((marking) => (needed & 31 & ~marking) === 0);
  }
  // A win with one more square marked is still a win.
  for (let square = 1; square < WORDS; square *= 2) {
    for (let word = square; word < WORDS; word = (word + 1) | square) wins[word] |= wins[word ^ square];
  }
  return wins;
}

/**
 * How many ways of marking a 75-ball card show one of the shapes, by the number of marks in each column.
 * @returns A table of 6 × 6 × 5 × 6 × 6 counts, in which column O runs fastest.
 */
export function countWinningMarkings(shapes: readonly Shape[]): Float64Array {
  const wins = winningMarkings(shapes);
  const withMarks = Int32Array.from(range(0, 5), (marks) => wordOf((marking) => countBits(marking) === marks));
  const counts = new Float64Array(6 * 6 * 5 * 6 * 6);
  for (let word = 0; word < WORDS; word++) {
    if (wins[word] === 0) continue;
    const underBAndI = 6 * countBits(word >> 14) + countBits((word >> 9) & 31);
    const row = 6 * (6 * (5 * underBAndI + countBits((word >> 5) & 15)) + countBits(word & 31));
    for (let marks = 0; marks <= 5; marks++) counts[row + marks] += countBits(wins[word] & withMarks[marks]);
  }
  return counts;
}
