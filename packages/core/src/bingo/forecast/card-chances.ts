import { choose } from "../../base/index.ts";
import type { Shape } from "../variants/index.ts";
import type { Pool } from "./pools.ts";
import { countWinningMarkings } from "./winning-markings.ts";

/**
 * Turns one axis of a table from the marks in a pool into the balls called of it.
 * @param stride The entries from one step of that axis to the next.
 */
function marksToCalls(
  table: Float64Array,
  { squares: { length: squares }, balls, callable }: Pool,
  stride: number,
): Float64Array {
  const blocks = table.length / (stride * (squares + 1));
  const result = new Float64Array(blocks * (callable + 1) * stride);
  for (let called = 0; called <= callable; called++) {
    const ways = choose(balls, called);
    for (let marks = 0; marks <= squares; marks++) {
      // That so many given squares are marked, and no others.
      const chance = choose(balls - squares, called - marks) / ways;
      if (chance === 0) continue;
      for (let block = 0; block < blocks; block++) {
        const from = (block * (squares + 1) + marks) * stride;
        const to = (block * (callable + 1) + called) * stride;
        for (let place = 0; place < stride; place++) result[to + place] += chance * table[from + place];
      }
    }
  }
  return result;
}

/**
 * The chance that a random card shows one of the shapes, for every count of called balls in each pool.
 * @returns A table of up to 16⁵ chances, in which the last pool runs fastest.
 */
export function cardChances(shapes: readonly Shape[], pools: readonly Pool[]): Float64Array {
  let table = countWinningMarkings(shapes, pools);
  for (let pool = pools.length - 1, stride = 1; pool >= 0; stride *= pools[pool--].callable + 1) {
    table = marksToCalls(table, pools[pool], stride);
  }
  return table;
}
