import { range } from "../../base/index.ts";
import { type BingoLetter, squaresOf, type Variant } from "../variants/index.ts";

/** Some squares of a card, with the balls that are shared out among just them. */
export interface Pool {
  squares: number[];
  balls: number;
  /** How many of them can be called: all, or none if they are passed over. */
  callable: number;
}

/** A pool for each column or, where any item can stand anywhere, one for the whole card. */
export function poolsOf({ grid, free, columns, letters, count }: Variant, passedOver: readonly BingoLetter[]): Pool[] {
  const filled = range(0, grid.rows * grid.columns - 1).filter((square) => !squaresOf(free).includes(square));
  if (columns.length === 0) return [{ squares: filled, balls: count, callable: count }];
  return columns.map(({ length: balls }, column) => ({
    squares: filled.filter((square) => square % grid.columns === column),
    balls,
    callable: passedOver.includes(letters[column]) ? 0 : balls,
  }));
}

/** In a table with an axis of each length, of which the last runs fastest: the entries from one step of each to the next. */
export function stridesOf(lengths: readonly number[]): number[] {
  return lengths.map((_, axis) => lengths.slice(axis + 1).reduce((stride, length) => stride * length, 1));
}
