export { amountDigits, showAmount } from "./amounts.ts";
export { asSentence, formatP, showValue, VERDICT_NAMES } from "./audit.ts";
export { describePiece, PLAYER_NAMES, pieceName, TRANSCRIPT } from "./count-heads.ts";
export { formatMinutes } from "./forecast.ts";
export { answerLabel, type LessonAnswer, QUESTION_NAMES, TEAM_NAMES } from "./heads-lesson.ts";
export { describeValue, type InputFact, sayOfInput } from "./input.ts";
export { type CurrencyCode, decimalsOf, isoCodes } from "./iso-4217.ts";
export { countOf, formatChance, formatCount, listInWords, printable, quote } from "./phrases.ts";
export {
  cardName,
  FACE_NAMES,
  formatChange,
  formatDeals,
  formatOddsChance,
  formatRarity,
  SUIT_NAMES,
} from "./poker.ts";
export { type Fact, say, sayIn, type Tell } from "./say.ts";
