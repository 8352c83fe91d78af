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
  sheetSeedOrFresh,
} from "./challenges.ts";
export {
  actOnSheet,
  OUTCOME_MARKS,
  OUTCOMES,
  type Progress,
  type PupilAction,
  type PupilView,
  pupilView,
  sheetAfter,
  startSheet,
} from "./progress.ts";
