export { answerTo, COIN_WIDTHS, countingOf, describeCoins } from "./answers.ts";
export {
  type Challenge,
  challengesOf,
  isSameSheet,
  LEVELS,
  type Level,
  parseLevel,
  questionOf,
  SHEET_LENGTH,
  type Sheet,
} from "./challenges.ts";
export {
  actOnSheet,
  OUTCOMES,
  type Outcome,
  type Progress,
  type PupilAction,
  type PupilView,
  pupilView,
  sheetAfter,
  startSheet,
} from "./progress.ts";
