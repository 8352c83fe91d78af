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
export { type BookLayout, bookPageOf, cardsOnBookPage, cardsPerBookPage } from "./books.ts";
export {
  CARD_COUNT,
  type CardRange,
  cardRun,
  checkCardsInPlay,
  countInRanges,
  formatCardRanges,
  numbersInRanges,
  parseCardRanges,
} from "./card-ranges.ts";
export { type BingoCard, bingoCard, CARD_NUMBER, CardSet, freshSetCode, parseSetCode } from "./card-set.ts";
export { cardHeading, cardNoun } from "./card-words.ts";
export { type CardResult, checkCard, winOnLatestBall } from "./check-card.ts";
export {
  bingoPatterns,
  CARD_SIZE,
  fewestNumbers,
  ownPattern,
  type Pattern,
  parsePattern,
  unusedLetters,
} from "./pattern.ts";
export { Room, type Survey } from "./room.ts";
export { FREE_SQUARE, type Freedoms, pictureRows, type Shape, shapeOf, squaresOf } from "./shape.ts";
export { TICKET_COLUMNS, TICKETS_PER_STRIP } from "./strip.ts";
