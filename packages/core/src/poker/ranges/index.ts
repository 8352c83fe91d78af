export {
  allCells,
  CELLS,
  COMBINATIONS,
  cellName,
  cellOf,
  combinationOf,
  GRID_SIZE,
  type Weights,
} from "./grid.ts";
export { cellShares, paintCells } from "./paint-range.ts";
export {
  type Range,
  readRange,
  WEIGHT_PARTS,
  withoutUnfinishedToken,
} from "./parse-range.ts";
export { isRandom, readCardsButNoRange, readCardsOrRange } from "./read-hand.ts";
