import type { Fact } from "../../words/index.ts";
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
  itemNoun: string;
  /** Whether any call has an answer that the room has not seen. */
  hidesAnswers: boolean;
  /** How many balls had been called when the current stage opened. */
  stageOpenedOn: number;
  isFirstStage: boolean;
  isLastStage: boolean;
}

/** Each gives the reason why its move is closed, or `false` if it is open. */
const RULES: Record<Move["type"], (now: Situation) => Fact | false> = {
  word: (now) =>
    (now.cage && { code: "cage-takes-no-word" }) ||
    (now.hasCalled && { code: "word-too-late" }) ||
    (now.hasWord && { code: "word-already-set" }),
  call: (now) => now.ballsLeft === 0 && { code: "no-balls-left", noun: now.itemNoun },
  reveal: (now) => !now.hidesAnswers && { code: "nothing-to-reveal" },
  undo: (now) =>
    (now.calls === 0 && { code: "nothing-to-undo" }) ||
    (now.calls <= now.stageOpenedOn && { code: "ball-of-earlier-stage" }),
  correct: (now) =>
    (!now.cage && { code: "only-a-cage-corrects" }) || (now.calls === 0 && { code: "nothing-to-correct" }),
  insert: (now) => (!now.cage && { code: "only-a-cage-corrects" }) || RULES.call(now),
  remove: (now) => RULES.correct(now),
  swap: (now) => RULES.correct(now),
  replanned: (now) => now.hasCalled && { code: "game-has-begun" },
  cards: (now) => !now.hasSet && { code: "no-set-to-list" },
  "let-in": (now) => RULES.cards(now),
  claim: (now) => !now.hasSet && { code: "no-set-to-check" },
  "read-back": () => false,
  "read-back-win": () => false,
  award: () => false,
  restore: () => false,
  share: () => false,
  withdraw: () => false,
  name: () => false,
  "next-stage": (now) => now.isLastStage && { code: "last-stage" },
  "previous-stage": (now) => now.isFirstStage && { code: "first-stage" },
  end: () => false,
};

/** A game has only so many of these, so they stay open past every limit, and it can always be played to its end. */
export const ALWAYS_FIT: readonly Move["type"][] = ["call", "next-stage", "end"];

/** No real game comes near this. It keeps a record quick to replay. */
const MOST_MOVES = 5000;

/** The list of winners can be put right afterwards. The draw cannot. */
const OPEN_AFTER_THE_END: readonly Move["type"][] = ["award", "withdraw", "restore", "share", "name", "cards"];

/** Why a move cannot be made now, or `false` if it can. */
export function whyClosed(type: Move["type"], now: Situation): Fact | false {
  if (!Object.hasOwn(RULES, type)) return { code: "no-such-move" };
  if (now.moves >= MOST_MOVES && !ALWAYS_FIT.includes(type)) return { code: "too-many-moves", limit: MOST_MOVES };
  return now.over && !OPEN_AFTER_THE_END.includes(type) ? { code: "game-over" } : RULES[type](now);
}

const TYPES = Object.keys(RULES) as Move["type"][];

/** What is open to someone who only watches. */
export const NO_MOVES = Object.fromEntries(TYPES.map((type) => [type, false])) as Record<Move["type"], boolean>;

/** Which moves can be made now. */
export function openMoves(now: Situation): Record<Move["type"], boolean> {
  return Object.fromEntries(TYPES.map((type) => [type, !whyClosed(type, now)])) as Record<Move["type"], boolean>;
}
