import type { RaffleDraft } from "../../raffle/index.ts";
import type { Accounts, CardOrder, Draft, GameChoices, Move, SeatChange } from "../evening/index.ts";
import type { SceneChoice } from "./scene.ts";

/** A question or a view that can lie over the game, or stand in its place. A front end offers those that it has. */
export type Panel =
  | (
      | "word"
      | "ball"
      | "correct"
      | "insert"
      | "remove"
      | "swap"
      | "claim"
      | "read-back"
      | "accept"
      | "award"
      | "name"
      | "other-claims"
      | "turn-down"
      | "end"
      | "leave"
    )
  | ("history" | "winners" | "seal" | "proof" | "board" | "voice" | "save" | "more" | "songs" | "scene" | "live")
  | ("plan" | "cards" | "hand-out" | "print" | "forecast" | "report" | "cash" | "options" | "saved" | "plans")
  | ("accounts" | "raffles" | `raffle-${number}`);

/** Something that the host does. */
export type CallerAction =
  /** A move. `game` names an earlier game, counted from 1, whose winners are to be put right. */
  | (Exclude<Move, { type: "let-in" }> & { game?: number })
  /** Changes fields of the set-up. What is typed is kept even if it is wrong, unless `strict` guards a set-up that is sound. */
  | { type: "edit"; changes: Partial<Draft>; strict?: boolean }
  /** Leaves the set-up for the first game. */
  | { type: "start" }
  /** Goes back to the set-up, while no game has begun. */
  | { type: "set-up" }
  /** Replaces the list of games. Those that have begun must stay as they are. */
  | { type: "plan"; games: readonly GameChoices[] }
  /** Enters cards in the ledger, and puts them in play. */
  | { type: "hand-out"; order: CardOrder }
  /** Strikes a hand-out from the ledger, by its place from 1, or all of them. */
  | { type: "take-back"; handOut: number | "all" }
  /** Changes fields of the accounts. What is typed is kept even if it is wrong, unless `strict`. */
  | { type: "accounts"; changes: Partial<Accounts>; strict?: boolean }
  /** Works the shares of the takings out again for games that are won, as after a correction of the sales. */
  | { type: "reprice" }
  /** Puts a raffle in the plan, after a game or, with 0, before them all. Its `host` in the snapshot runs it. */
  | { type: "add-raffle"; after: number; draft?: Partial<RaffleDraft> }
  | { type: "move-raffle"; raffle: number; after: number }
  /** Takes out a raffle that is not sealed. They are counted from 1. */
  | { type: "remove-raffle"; raffle: number }
  /** Changes one of the live room's seats, counted from 1. */
  | { type: "seat"; seat: number; change: SeatChange }
  /** Lets those who joined after the seats closed play in this game. The proof names it. */
  | { type: "let-in" }
  /** Makes wins of the true claims that phones have sent, or turns them all down. */
  | { type: "accept-claims" }
  | { type: "dismiss-claims" }
  /** Keeps a lucky word as it is typed. The first ball makes it the game's, even if it was never entered. */
  | { type: "type-word"; text: string }
  /** Takes up the verdict's offer. `name` is the winner's, for a card with no known holder. */
  | { type: "accept"; name?: string }
  /** Closes what is open, and takes the check off show. */
  | { type: "play-on" }
  /** No more claims: on to the next stage or, after the last, to the question whether to end the game. */
  | { type: "close-stage" }
  /** Opens the next game. After the last that was planned, a screen is asked first. */
  | { type: "next-game" }
  /** Takes the current game out again, while it has no lucky word and has not begun. */
  | { type: "remove-game" }
  /** Answers the snapshot's question. Any other action answers it with no. */
  | { type: "answer"; yes: boolean }
  /** Starts or pauses auto-call. */
  | { type: "auto"; on: boolean }
  | { type: "pace"; seconds: number }
  /** Shows the room a welcome, an interval of so many minutes or a raffle, until the next move. `null` goes back to the game. */
  | { type: "scene"; scene: SceneChoice | null }
  /** `null` goes back to the game. */
  | { type: "open"; panel: Panel | null }
  /** Writes the evening again, as after a failure or to a new place. */
  | { type: "save" };

type Kinds = readonly CallerAction["type"][];

/** The actions that are open before the evening has started. */
export const IN_THE_SET_UP: Kinds = [
  "edit",
  "start",
  "hand-out",
  "take-back",
  "pace",
  "open",
  "save",
  "accounts",
  "add-raffle",
  "move-raffle",
  "remove-raffle",
];
/** Any other pauses it. */
export const LEAVE_AUTO_CALL_ON: Kinds = ["call", "reveal", "pace", "auto", "save", "seat", "let-in"];
/** Those that close the open panel. */
export const BACK_TO_THE_GAME: Kinds = [
  "start",
  "set-up",
  "play-on",
  "scene",
  "next-stage",
  "previous-stage",
  "end",
  "next-game",
  "remove-game",
];
/** Those that pass over the claims that wait. */
export const CLOSE_A_STAGE: Kinds = ["next-stage", "previous-stage", "end"];
/** Those that need no write. */
export const CHANGE_NOTHING_SAVED: Kinds = ["type-word", "play-on", "auto", "open", "answer"];
