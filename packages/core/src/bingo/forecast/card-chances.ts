import { choose } from "../../base/index.ts";
import type { Shape } from "../variants/index.ts";
import { countWinningMarkings, NUMBERS_IN_COLUMN } from "./winning-markings.ts";

/** The balls under each letter. */
export const BALLS_IN_COLUMN = 15;

/** The chance that, with some of a column's balls called, a given `marks` of its squares are marked and no others. */
function markingChance(squares: number, marks: number, called: number): number {
  return choose(BALLS_IN_COLUMN - squares, called - marks) / choose(BALLS_IN_COLUMN, called);
}

/**
 * Turns one axis of a table from the marks in a column into the balls called in it, from 0 to `balls`.
 * @param stride The entries from one step of that axis to the next.
 */
function marksToCalls(table: Float64Array, squares: number, balls: number, stride: number): Float64Array {
  const blocks = table.length / (stride * (squares + 1));
  const result = new Float64Array(blocks * (balls + 1) * stride);
  for (let called = 0; called <= balls; called++) {
    for (let marks = 0; marks <= squares; marks++) {
      const chance = markingChance(squares, marks, called);
      if (chance === 0) continue;
      for (let block = 0; block < blocks; block++) {
        const from = (block * (squares + 1) + marks) * stride;
        const to = (block * (balls + 1) + called) * stride;
        for (let place = 0; place < stride; place++) result[to + place] += chance * table[from + place];
      }
    }
  }
  return result;
}

/**
 * The chance that a random 75-ball card shows one of the shapes, for every count of called balls in each column.
 * @param ballsByColumn 15 for each column, or 0 for one that is passed over.
 * @returns A table of up to 16⁵ chances, in which column O runs fastest.
 */
export function cardChances(shapes: readonly Shape[], ballsByColumn: readonly number[]): Float64Array {
  let table = countWinningMarkings(shapes);
  for (let column = 4, stride = 1; column >= 0; stride *= ballsByColumn[column--] + 1) {
    table = marksToCalls(table, NUMBERS_IN_COLUMN[column], ballsByColumn[column], stride);
  }
  return table;
}
