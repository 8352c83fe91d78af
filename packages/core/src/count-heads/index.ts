export { CountHeadsGame, countHeads, seededGame } from "./count-heads-game.ts";
export {
  type BankContents,
  type CountHeadsEvent,
  type CountHeadsOptions,
  type CountHeadsResult,
  type Player,
  transcriptLines,
} from "./events.ts";
export { type CountHeadsOdds, countHeadsOdds, oddRoundsWarning, outlookOf } from "./odds.ts";
export { PiggyBank, PiggyBankEmptyException, PiggyBankFullException } from "./piggy-bank.ts";
export { CountHeadsPlayback, type CountHeadsView, type PlaybackAction, type TurnPart } from "./playback.ts";
export { ResizableArrayBag } from "./resizable-array-bag.ts";
export { Round } from "./round.ts";
export {
  type CountHeadsSettings,
  checkSettings,
  parseSettings,
  parseSomeSettings,
  suggestSettings,
  tossesPerRound,
} from "./settings.ts";
export { addLessonGame, type LessonTally } from "./simulation.ts";
