import type { GamePlan } from "./settings.ts";

/** Something that the host does in a game of bingo. Stages, calls and wins are counted from 1. */
export type Move =
  /** Sets the lucky word: once, and before any ball. */
  | { type: "word"; word: string }
  /** Calls the next ball. With a real cage, and only then, `ball` says which came out. */
  | { type: "call"; ball?: number }
  /** Shows the room the answer to a clue, or a song's title: that of the latest call, unless another is named. */
  | { type: "reveal"; call?: number }
  /** Takes the last call back. The same ball comes next. */
  | { type: "undo" }
  /** With a real cage, replaces the ball of an earlier call. */
  | { type: "correct"; call: number; ball: number }
  /** With a real cage, puts a missed ball in as that call. Those after it move down. */
  | { type: "insert"; call: number; ball: number }
  /** With a real cage, takes out a call that was entered by mistake. */
  | { type: "remove"; call: number }
  /** With a real cage, lets two calls change places. */
  | { type: "swap"; call: number; other: number }
  /** Marks a change to this game's plan after its lucky word. `replan` makes it. */
  | { type: "replanned"; before: GamePlan }
  /** Replaces the list of cards or books in play. */
  | { type: "cards"; cards: string }
  /** Lets latecomers to a live room play in this game after all. `cards` is the new list in play. */
  | { type: "let-in"; players: number; cards: string }
  /**
   * Checks a card by its id. `overrule` accepts one that is not among those in play, and `name` is its holder's.
   * `onCall` judges it as it stood after so many balls, for a claim that was made then.
   */
  | { type: "claim"; card: string; overrule?: boolean; name?: string; onCall?: number }
  /** Checks the numbers that are read back from a shop-bought card. */
  | { type: "read-back"; numbers: number[] }
  /** Says that the numbers just read back make the pattern. The win then follows the same rules as one by id. */
  | { type: "read-back-win"; name?: string }
  /** Gives a win by hand, in the current stage unless another is named. */
  | { type: "award"; name?: string; card?: string; stage?: number }
  /** Takes a win away by hand. */
  | { type: "withdraw"; win: number }
  /** Undoes a withdrawal, so that the win is as it was. */
  | { type: "restore"; win: number }
  /** Gives a share by hand to a win that came after the prize had gone. */
  | { type: "share"; win: number }
  /** Names a winner. */
  | { type: "name"; win: number; name: string }
  /** Closes this stage, and plays on for the next. */
  | { type: "next-stage" }
  /** Opens the stage before this one again. */
  | { type: "previous-stage" }
  /** Closes the game and reveals its seed. */
  | { type: "end" };

/** The moves of some types. */
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;

/**
 * The answer to a claim. Only `win` records a win. A card that is `not-in-play` would have won, and
 * does if the host overrules the warning. One whose win was `withdrawn` can win again only by hand.
 */
export type ClaimVerdict = "win" | "no-win" | "late" | "already-won" | "withdrawn" | "not-in-play" | "wrong-page";

/** A move as the log keeps it: in its tidy form, with what the room was shown. */
export type LoggedMove =
  | Exclude<Move, { type: "call" | "reveal" | "claim" | "read-back" }>
  | { type: "reveal"; call: number }
  | { type: "call"; ball: number }
  | {
      type: "claim";
      card: string;
      overrule?: boolean;
      name?: string;
      onCall?: number;
      verdict: ClaimVerdict;
      completedOnCall: number | null;
    }
  | { type: "read-back"; numbers: number[]; notCalled: number[] };

/** A logged move as the host made it. Only a cage's ball is the host's to name. */
export function asMade(move: LoggedMove, cage: boolean): Move {
  return move.type === "call" && !cage ? { type: "call" } : move;
}
