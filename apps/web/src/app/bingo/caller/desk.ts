import type { EveningView, Move } from "@fairdraw/core/bingo/evening";

/** What can lie over the caller's screen, or stand in its place. Opening any of them pauses auto-call. */
export type Sheet =
  "claim" | "history" | "winners" | "voice" | "cards" | "board" | "more" | "end" | "proof" | "plan" | "report";

/** What every part of the caller's screen works with. */
export interface Desk {
  view: EveningView;
  /**
   * @param game An earlier game, whose winners are to be put right.
   * @throws `InputError` if core refuses the move.
   */
  play: (move: Move, game?: number) => void;
  /** Makes a button's move, and tells the host if core refuses it. */
  press: (move: Move, game?: number) => void;
  /** `null` goes back to the game. */
  open: (sheet: Sheet | null) => void;
}
