import { checkCall } from "../base/index.ts";
import type { Piece } from "../money/index.ts";
import type { Random } from "../random/index.ts";
import { TRANSCRIPT } from "../words/index.ts";

/** One of the two sides in Count Heads. */
export type Player = "user" | "computer";

/** How a game of Count Heads ended. */
export interface CountHeadsResult {
  userHeads: number;
  computerHeads: number;
  winner: Player | "tie";
}

/** What a piggy bank holds at one moment. */
export interface BankContents {
  capacity: number;
  pieces: Piece[];
  /** The value of all the pieces. */
  cents: number;
}

/** Something that happened in Count Heads. The types are listed in the order of a game. */
export type CountHeadsEvent =
  | { type: "turn"; round: number; player: Player }
  | { type: "filling"; count: number }
  | { type: "added"; piece: Piece }
  | { type: "filled"; contents: BankContents }
  | { type: "topping-up" }
  | { type: "full" }
  | { type: "shaken"; contents: BankContents }
  | { type: "emptying" }
  | { type: "tossed"; piece: Piece }
  | { type: "emptied"; heads: number; tossed: number; headsCents: number }
  | { type: "game-over"; result: CountHeadsResult };

/**
 * The lines of the plain game's transcript for one event. Blank ones set blocks apart.
 * @example
 * const onEvent = (event) => console.log(transcriptLines(event).join("\n"));
 * new CountHeadsGame({ capacity: 10, initial: 6, rounds: 2 }, { onEvent }).play();
 */
export function transcriptLines(event: CountHeadsEvent): string[] {
  checkCall("transcriptLines", event);
  return TRANSCRIPT[event.type](event as never);
}

/** What a piggy bank, a round and a game all take. */
export interface CountHeadsOptions {
  /** A fresh, unpredictable one by default. */
  random?: Random;
  /** Hears each event as it happens. Without a listener nothing is reported. */
  onEvent?: (event: CountHeadsEvent) => void;
}
