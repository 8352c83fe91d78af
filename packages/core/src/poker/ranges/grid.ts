import { range } from "../../base/index.ts";
import { FACE_CODES } from "../deck/index.ts";

/** The rows of the grid of starting hands, and its columns. Both run from the ace down. */
export const GRID_SIZE = 13;
/** How many starting hands there are. Each has a cell, numbered row by row. */
export const CELLS = 169;
/** How many pairs of cards there are. */
export const COMBINATIONS = 1326;

/** A weight from 0 to 1 for each pair of cards, at its {@link combinationOf}. */
export type Weights = Float64Array;

/** The place of two different cards among all {@link COMBINATIONS}. */
export function combinationOf(a: number, b: number): number {
  return a > b ? (a * (a - 1)) / 2 + b : (b * (b - 1)) / 2 + a;
}

/** The cell of two faces. Pairs lie on the diagonal, and suited hands above it. */
export function cellAt(high: number, low: number, isSuited: boolean): number {
  return isSuited ? (12 - high) * GRID_SIZE + 12 - low : (12 - low) * GRID_SIZE + 12 - high;
}

/** The cell of two cards, given by number. */
export function cellOf(a: number, b: number): number {
  return cellAt(Math.max(a, b) >> 2, Math.min(a, b) >> 2, (a & 3) === (b & 3));
}

function facesOf(cell: number): { high: number; low: number; isSuited: boolean } {
  const [row, column] = [Math.floor(cell / GRID_SIZE), cell % GRID_SIZE];
  return { high: 12 - Math.min(row, column), low: 12 - Math.max(row, column), isSuited: row < column };
}

/** A starting hand's name, such as `QQ`, `AKs` or `AKo`. */
export function cellName(cell: number): string {
  const { high, low, isSuited } = facesOf(cell);
  return FACE_CODES[high] + FACE_CODES[low] + (high === low ? "" : isSuited ? "s" : "o");
}

/** The 6, 4 or 12 pairs of cards in a cell, each with its higher card first. */
export function cardsIn(cell: number): [number, number][] {
  const { high, low, isSuited } = facesOf(cell);
  const pairs: [number, number][] = [];
  for (let a = 4 * high + 3; a >= 4 * high; a--) {
    for (let b = Math.min(4 * low + 3, a - 1); b >= 4 * low; b--) {
      if (((a & 3) === (b & 3)) === isSuited) pairs.push([a, b]);
    }
  }
  return pairs;
}

/** The combinations in a cell. */
export function combinationsIn(cell: number): number[] {
  return cardsIn(cell).map(([a, b]) => combinationOf(a, b));
}

/** Every cell, row by row. */
export function allCells(): number[] {
  return range(0, CELLS - 1);
}
