export {
  type BallCount,
  type BingoLetter,
  checkBallCount,
  formatBall,
  LETTER_COLUMNS,
  LETTERS,
  letterOf,
  parseBall,
  parseBallCount,
  parseBalls,
} from "./balls.ts";
export { bingoCalls, type CallOptions, seededBingoSet } from "./bingo-calls.ts";
export { BingoSet } from "./bingo-set.ts";
export { type BallsOption, BingoToken } from "./bingo-token.ts";
export { type BingoRows, formatBoard } from "./board.ts";
