import { range } from "../../base/index.ts";
import { type Random, take } from "../../random/index.ts";
import { PATTERNS_75 } from "./patterns-75.ts";
import type { BingoLetter, BingoRows, Variant } from "./variant.ts";

const LETTERS: readonly BingoLetter[] = ["B", "I", "N", "G", "O"];
const COLUMNS = LETTERS.map((_, column) => range(15 * column + 1, 15 * column + 15));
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
  balls: 75,
  title: "75 balls",
  summary: "Square cards under B I N G O",
  nameOf: (ball) => `${LETTERS[Math.floor((ball - 1) / 15)]}-${ball}`,
  nicknames: [],
  board: COLUMNS,
  noun: "card",
  heading: "Card",
  grid: { rows: 5, columns: 5 },
  letters: LETTERS,
  columns: COLUMNS,
  free: 1 << 12,
  filledInRow: 5,
  cardsPerStrip: 1,
  makeStrip: (random) => [fillBoard(COLUMNS, random)],
  streams: { strip: "bingo/75/card", check: "bingo/75/check" },
  playAlong: true,
  patterns: PATTERNS_75,
  ownPatterns: true,
  usualStages: ["line"],
  usualRoom: 50,
  forecast: "columns",
};
