export {
  type AccountLine,
  type Accounts,
  type AccountsReading,
  checkAccounts,
  EMPTY_ACCOUNTS,
  type Fundraiser,
  LINE_KINDS,
  lineField,
  type PlannedRaffle,
  readAccounts,
} from "./accounts.ts";
export { BingoEvening, canRemove, type EveningOptions } from "./bingo-evening.ts";
export type { Branding } from "./branding.ts";
export {
  type CardRun,
  cardsOfRun,
  differenceInCards,
  parseRun,
  rangeOf,
  runRules,
  type Stock,
  unitOf,
} from "./card-run.ts";
export { cardsOfGame, pageOfGame, parseInPlay, runInPlay } from "./cards-in-play.ts";
export { CARE_HOME_BALLS, careHomeGames, type Manner, tellsOfSeals, usualManner } from "./care-home.ts";
export type { CardCheck, Check, ReadBackCheck } from "./claims.ts";
export {
  type Draft,
  draftOf,
  editDraft,
  encoreOfDraft,
  type GameDraft,
  gameDraftsOf,
  layoutOfDraft,
  prizeField,
  readDraft,
  readGames,
  withGameMoved,
  withGamesForItsRoom,
} from "./draft.ts";
export { callOrder, seedOfGame } from "./draw.ts";
export { type Hints, HintWatcher } from "./hints.ts";
export {
  type CardOrder,
  type CardsOut,
  checkLedger,
  clashOf,
  eachRule,
  type HandOut,
  holderOf,
  inPlayByLedger,
  inPlayWith,
  inPlayWithout,
  type Ledger,
  latestRoom,
  nextFree,
  type PaperLayout,
  PLAYER_COUNT,
  planHandOuts,
  usualPrintRun,
} from "./ledger.ts";
export {
  type CaptionedPicture,
  cellsOf,
  checkListText,
  EMPTY_LIST,
  editList,
  type ListDraft,
  linesOf,
  listDraftOf,
  readList,
  rowsOfList,
  rowsOfText,
} from "./list-draft.ts";
export { asMade, type ClaimVerdict, type LoggedMove, type Move } from "./moves.ts";
export { NO_MOVES } from "./open-moves.ts";
export {
  changesAfterWord,
  describeTie,
  type EveningReport,
  eveningReport,
  formatWinnings,
  hadLatecomers,
  noteOnWin,
  prizesOwed,
  type ReportRow,
  reportIn,
} from "./report.ts";
export type { GameResults, SavedEvening, SavedGame } from "./saved-evening.ts";
export { withoutSeatNames } from "./seat-names.ts";
export {
  headCount,
  isPlaying,
  type RoomBlock,
  runOfSeat,
  SEATS_IN_A_ROOM,
  type SeatChange,
  type TakenSeat,
  withSeatChanged,
} from "./seats.ts";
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
  STAGE_COUNT,
  type Stage,
  usualGame,
  withoutPictures,
} from "./settings.ts";
export { encoreOf, hasShares, shareAmounts, withShareAmounts } from "./shares.ts";
export { callLine, type ShownCall, shownCalls } from "./shown-calls.ts";
export { type RaffleFigures, type Statement, type StatementLine, statementOf } from "./statement.ts";
export { resultFact, type ShownVerdict, verdictOf } from "./verdict.ts";
export type { ChangeAfterWord, EveningView, GameView, StageView } from "./view.ts";
export type { Win } from "./wins.ts";
