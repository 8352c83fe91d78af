import { choose, range, sum } from "../../base/index.ts";
import { type BingoForecast, lengthFrom } from "./game-length.ts";

/** The numbers in each of a 90-ball ticket's rows. */
export const NUMBERS_IN_ROW = 5;
/** The rows of a 90-ball ticket. */
export const ROWS = 3;

/** The exact forecast for one 90-ball ticket that needs so many full rows, by inclusion and exclusion. */
export function exactTicket(rowsNeeded: number): BingoForecast {
  const allCalled = (numbers: number, calls: number): number => choose(calls, numbers) / choose(90, numbers);
  const weightOf = (rows: number): number =>
    (-1) ** (rows - rowsNeeded) * choose(rows - 1, rowsNeeded - 1) * choose(ROWS, rows);
  const wonBy = range(0, 90).map((calls) =>
    sum(range(rowsNeeded, ROWS).map((rows) => weightOf(rows) * allCalled(NUMBERS_IN_ROW * rows, calls))),
  );
  return { ...lengthFrom(wonBy, true), tieChance: 0 };
}
