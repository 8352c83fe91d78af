export { CountHeadsGame, countHeads, seededGame } from "./count-heads-game.ts";
export type { BankContents, CountHeadsEvent, CountHeadsOptions, CountHeadsResult, Player } from "./events.ts";
export { type CountHeadsOdds, countHeadsOdds, oddRoundsWarning } from "./odds.ts";
export { PiggyBank, PiggyBankEmptyException, PiggyBankFullException } from "./piggy-bank.ts";
export { CountHeadsPlayback, type CountHeadsView, type TurnPart } from "./playback.ts";
export { ResizableArrayBag } from "./resizable-array-bag.ts";
export { Round } from "./round.ts";
export {
  type CountHeadsSettings,
  checkSettings,
  DEFAULT_SETTINGS,
  parseSettings,
  SETTING_QUESTIONS,
  SETTING_RULES,
  tossesPerRound,
} from "./settings.ts";
export { simulateGame } from "./simulation.ts";
export { transcriptLines } from "./transcript.ts";
