import { type Random, take } from "../../random/index.ts";
import { numberedKind } from "./numbered.ts";
import { PATTERNS_75 } from "./patterns-75.ts";
import type { BingoLetter, BingoRows, Variant } from "./variant.ts";

const LETTERS: readonly BingoLetter[] = ["B", "I", "N", "G", "O"];
const PLAIN = numberedKind(75, LETTERS.length);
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

/** Square cards with a free centre, under B, I, N, G and O. */
export const BALLS_75: Variant = {
  ...PLAIN,
  summary: "Square cards under B I N G O",
  nameOf: (ball) => `${LETTERS[Math.floor((ball - 1) / 15)]}-${ball}`,
  letters: LETTERS,
  free: 1 << 12,
  makeStrip: (random) => [fillBoard(PLAIN.columns, random)],
  playAlong: true,
  patterns: PATTERNS_75,
};
