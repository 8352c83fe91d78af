export { freshCode as freshSetCode } from "../../random/index.ts";
export { BingoSet, bingoCalls, type CallOptions, formatBoard, seededBingoSet } from "./bingo-set.ts";
export { BingoToken } from "./bingo-token.ts";
export { type BookLayout, bookPageOf, cardsOnBookPage } from "./books.ts";
export {
  CARD_COUNT,
  type CardRange,
  cardRun,
  checkCardsInPlay,
  countInRanges,
  formatCardRanges,
  mergeRanges,
  numbersInRanges,
  parseCardRanges,
  withoutRange,
} from "./card-ranges.ts";
export { type BingoCard, bingoCard, CARD_NUMBER, CardSet, parseSetCode } from "./card-set.ts";
export { type CardResult, checkCard, winningNumbers, winOnLatestBall } from "./check-card.ts";
export { cluesOfGame } from "./clues.ts";
export {
  bingoPatterns,
  drawnPattern,
  fewestNumbers,
  findPatterns,
  type Pattern,
  parsePattern,
  patternIn,
  patternsIn,
  unusedLetters,
} from "./pattern.ts";
export { Room } from "./room.ts";
