import { InputError } from "../../base/index.ts";
import type { Column, FirstRows } from "./first-rows.ts";

/** The logarithm of the chance below which a lack of repeats is not put down to luck. */
const BEYOND_LUCK = Math.log(1e-4);

/** Whether no ball comes twice among consecutive rows that share a cell, although single draws would have. */
function partsDraws(rows: readonly string[][], label: Column, drawn: Column): boolean {
  const pool = new Set(drawn.cells).size;
  let balls = new Set<string>();
  let current: string | undefined;
  let logChance = 0;
  for (const { [label.index]: cell, [drawn.index]: ball } of rows) {
    if (!ball) continue;
    // A spreadsheet often has the date or the game only on the first of its rows.
    if (cell && cell !== current) [current, balls] = [cell, new Set()];
    if (balls.has(ball)) return false;
    logChance += Math.log1p(-balls.size / pool);
    balls.add(ball);
  }
  return current !== undefined && logChance < BEYOND_LUCK;
}

/**
 * Refuses a log that has a row for each ball of a draw. As draws of one, its balls would repeat too seldom.
 * @throws {@link InputError} naming the column that tells the draws apart.
 */
export function refuseSplitDraws({ columns, rows }: FirstRows, drawn: readonly Column[]): void {
  const [only] = drawn;
  if (drawn.length > 1 || only.kind !== "ball") return;
  const label = columns.find((column) => column !== only && partsDraws(rows, column, only));
  if (label) throw new InputError({ code: "log-splits-draws", columns: [label] }, "pick");
}
