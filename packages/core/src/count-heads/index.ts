export { CountHeadsGame, countHeads, seededGame } from "./count-heads-game.ts";
export {
  type BankContents,
  type CountHeadsEvent,
  type CountHeadsOptions,
  type CountHeadsResult,
  type Player,
  transcriptLines,
} from "./events.ts";
export { CountHeadsLesson, LESSON_BATCHES, type LessonAction, type LessonView } from "./lesson.ts";
export { LESSON_FIELDS, type LessonFields, type LessonPlan, parseLesson } from "./lesson-plan.ts";
export { type CountHeadsOdds, countHeadsOdds, oddRoundsWarning, outlookOf } from "./odds.ts";
export { PiggyBank, PiggyBankEmptyException, PiggyBankFullException } from "./piggy-bank.ts";
export { CountHeadsPlayback, type CountHeadsView, type PlaybackAction, type TurnPart } from "./playback.ts";
export type { ChartRow } from "./prediction.ts";
export { LESSON_QUESTIONS, parseQuestion } from "./questions.ts";
export { ResizableArrayBag } from "./resizable-array-bag.ts";
export { Round } from "./round.ts";
export {
  type CountHeadsSettings,
  checkSettings,
  parseSettings,
  parseSomeSettings,
  suggestSettings,
  type TypedSettings,
  tossesPerRound,
} from "./settings.ts";
export { parseTeams, type Teams } from "./teams.ts";
