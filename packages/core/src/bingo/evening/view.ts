import type { Prize } from "../../money/index.ts";
import type { Pattern } from "../cards/index.ts";
import type { BingoLetter } from "../variants/index.ts";
import type { Check } from "./claims.ts";
import type { Move } from "./moves.ts";
import type { EveningSettings } from "./settings.ts";
import type { Win } from "./wins.ts";

/** A stage with its wins so far. */
export interface StageView {
  pattern: Pattern;
  prize: Prize;
  wins: Win[];
  /** Whether anyone holds its prize. */
  won: boolean;
}

/** A change to a game's plan or cards in play, made when the host could already work out the order of the balls. */
export interface ChangeAfterWord {
  what: "plan" | "cards" | "latecomers";
  /** How many balls had been called. */
  calls: number;
}

/** One game as a screen shows it: plain data, with no coming ball and, until the game is over, no seed. */
export interface GameView {
  /** Its place in the evening, from 1. */
  number: number;
  /** The SHA-256 of the seed, or `null` with a real cage. */
  seal: string | null;
  /** Whether the seal proves anything. It does not if the host typed the seed. */
  sealed: boolean;
  /** The lucky word, or the empty text if there is none. */
  word: string;
  /** Revealed when the game is over. */
  seed: string | null;
  calls: number[];
  /** Present if the list has clues: what each call was read as. */
  clues?: string[];
  /** Present if there are any: the called items whose answers the host has shown. */
  revealed?: number[];
  ballsLeft: number;
  /** The letters whose balls are left out. */
  passedOver: BingoLetter[];
  stages: StageView[];
  /** The stage being played, from 1. */
  stageNumber: number;
  /** The latest check, until the calls or the stage change. */
  check: Check | null;
  /** Present if there were any. */
  changesAfterWord?: ChangeAfterWord[];
  /** The cards or books in play. Empty if they are not listed. */
  cards: string;
  /** The page of each book that this game is played on, or `null` without books. */
  page: number | null;
  /** Whether play has started. Until then the game's plan can change. */
  begun: boolean;
  over: boolean;
  /** Which moves are open now. */
  can: Record<Move["type"], boolean>;
}

/** An evening as a screen shows it. It is safe to hand to a projector. */
export interface EveningView {
  settings: EveningSettings;
  /** When play began, in ISO 8601, if that is known. */
  startedAt?: string;
  /** The games so far, ending with the current one. */
  games: GameView[];
  /** The current game. */
  game: GameView;
  /** Its current stage. */
  stage: StageView;
  /** Whether every planned game is over. One more can still be added. */
  over: boolean;
}
