export { BingoEvening, type EveningOptions } from "./bingo-evening.ts";
export { cardsOfGame, pageOfGame } from "./cards-in-play.ts";
export { type CardCheck, type Check, describeCheck, describeResult, type ReadBackCheck } from "./claims.ts";
export { callOrder } from "./draw.ts";
export { type Hints, HintWatcher } from "./hints.ts";
export type { ClaimVerdict, LoggedMove, Move } from "./moves.ts";
export { formatPrize, type Prize, parsePrize } from "./prize.ts";
export {
  describeTie,
  type EveningReport,
  eveningReport,
  formatWinnings,
  noteOnWin,
  prizesOwed,
  type ReportRow,
} from "./report.ts";
export type { GameResults, SavedEvening, SavedGame } from "./saved-evening.ts";
export {
  BOOK_PAGES,
  checkEveningSettings,
  DEFAULT_PACE,
  type EveningChoices,
  type EveningSettings,
  GAME_COUNT,
  type GameChoices,
  type GamePlan,
  PACE,
  parseInPlay,
  STAGE_COUNT,
  type Stage,
  usualGame,
} from "./settings.ts";
export { nicknameOf, spokenCall } from "./spoken-call.ts";
export type { EveningView, GameView, StageView } from "./view.ts";
export type { Win } from "./wins.ts";
