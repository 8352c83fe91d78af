import { type Random, take } from "../../random/index.ts";
import { LETTERS } from "./balls.ts";

/** The squares of a card, row by row, with `null` for a free or blank one. */
export type BingoRows = (number | null)[][];

const CENTRE = 2;

function numbersNeeded(column: number): number {
  return column === CENTRE ? 4 : 5;
}

/** Whether there are enough numbers under each letter for a board. */
export function canFillBoard(columns: readonly (readonly number[])[]): boolean {
  return columns.every((numbers, column) => numbers.length >= numbersNeeded(column));
}

/** Fills a 5×5 board from the numbers under each letter, which are given in ascending order. */
export function fillBoard(columns: readonly (readonly number[])[], random: Random): BingoRows {
  const picks: (number | null)[][] = columns.map((numbers, column) =>
    take([...numbers], numbersNeeded(column), random),
  );
  picks[CENTRE].splice(CENTRE, 0, null);
  return picks.map((_, row) => picks.map((numbers) => numbers[row]));
}

/** A 75-ball card under its `B I N G O` heading, or a 90-ball ticket, as aligned text. */
export function formatBoard(rows: BingoRows): string {
  const isTicket = rows.length === 3;
  const line = (cells: readonly (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(isTicket ? 2 : 4)).join(" ");
  const lines = rows.map((row) => line(row.map((square) => square ?? (isTicket ? "." : "Free"))));
  return (isTicket ? lines : [line(LETTERS), ...lines]).join("\n");
}
