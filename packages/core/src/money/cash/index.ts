export { CashBox, type CashCount, type CashMovements, type Payment, takingsFromSales } from "./cash-box.ts";
export {
  type CashSheet,
  EMPTY_SHEET,
  movementsOf,
  parseTargets,
  readSheet,
  type SheetReading,
  type Targets,
  type TypedTargets,
} from "./cash-sheet.ts";
export { parsePieces } from "./parse-pieces.ts";
export { listShares, NO_WAY_FOUND, type Owed, type Payout, payOut } from "./payouts.ts";
export {
  countPieces,
  describeDifference,
  describeNearest,
  formatDenomination,
  formatPieces,
  type Nearest,
} from "./piece-words.ts";
