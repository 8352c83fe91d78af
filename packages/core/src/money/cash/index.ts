export { CashBox, type CashCount, type CashMovements, type Nearest, type Payment } from "./cash-box.ts";
export {
  type Balance,
  balanceAfter,
  type CashSheet,
  EMPTY_SHEET,
  isBlankSheet,
  type Outgoings,
  parseTargets,
  readSheet,
  type SheetReading,
  type TypedTargets,
} from "./cash-sheet.ts";
export { formatDenomination, formatPieces, parsePieces } from "./parse-pieces.ts";
export { type Owed, type Payouts, shareOut } from "./payouts.ts";
