import { formatCount } from "../../words/index.ts";
import type { Move } from "./moves.ts";

/** What decides whether a move is open. */
export interface Situation {
  over: boolean;
  moves: number;
  cage: boolean;
  hasSet: boolean;
  hasWord: boolean;
  /** Whether a ball was ever called, even if it was undone. */
  hasCalled: boolean;
  calls: number;
  ballsLeft: number;
  /** How many balls had been called when the current stage opened. */
  stageOpenedOn: number;
  isFirstStage: boolean;
  isLastStage: boolean;
}

/** Each gives the reason why its move is closed, or `false` if it is open. */
const RULES: Record<Move["type"], (now: Situation) => string | false> = {
  word: (now) =>
    (now.cage && "A real cage takes no lucky word.") ||
    (now.hasCalled && "The lucky word must come before the first ball, even one that was undone.") ||
    (now.hasWord && "This game already has its lucky word."),
  call: (now) => now.ballsLeft === 0 && "Every ball has been called.",
  undo: (now) =>
    (now.calls === 0 && "There is no call to undo.") ||
    (now.calls <= now.stageOpenedOn && "That ball belongs to the stage before. Go back to that stage to undo it."),
  correct: (now) =>
    (!now.cage && "Only the balls of a real cage can be corrected.") ||
    (now.calls === 0 && "There is no call to correct."),
  cards: (now) => !now.hasSet && "This evening has no card set, so it has no list of cards in play.",
  claim: (now) => !now.hasSet && "This evening has no card set, so cards have no ids. Have the numbers read back.",
  "read-back": () => false,
  award: () => false,
  withdraw: () => false,
  name: () => false,
  "next-stage": (now) => now.isLastStage && "This is the last stage. End the game to close it.",
  "previous-stage": (now) => now.isFirstStage && "This is the first stage.",
  end: () => false,
};

/** No real game comes near this. It keeps a record quick to replay. */
const MOST_MOVES = 5000;

/** The list of winners can be put right afterwards. The draw cannot. */
const OPEN_AFTER_THE_END: readonly Move["type"][] = ["award", "withdraw", "name", "cards"];

/** Why a move cannot be made now, or `false` if it can. */
export function whyClosed(type: Move["type"], now: Situation): string | false {
  if (!Object.hasOwn(RULES, type)) return "There is no such move.";
  if (now.moves >= MOST_MOVES && type !== "end")
    return `A game can have ${formatCount(MOST_MOVES)} moves. End this one.`;
  return now.over && !OPEN_AFTER_THE_END.includes(type) ? "This game is over." : RULES[type](now);
}

/** Which moves can be made now. */
export function openMoves(now: Situation): Record<Move["type"], boolean> {
  const types = Object.keys(RULES) as Move["type"][];
  return Object.fromEntries(types.map((type) => [type, !whyClosed(type, now)])) as Record<Move["type"], boolean>;
}
