import type { Piece } from "../money/index.ts";
import { type CountHeadsGame, opponentOf, seededGame } from "./count-heads-game.ts";
import type { CountHeadsEvent, CountHeadsResult, Player } from "./events.ts";
import { oddsFrom, type Standing } from "./odds.ts";
import { type CountHeadsSettings, checkSettings } from "./settings.ts";

/** The parts of a turn, in order. `pass` hands the bank to the other player. */
export type TurnPart = "fill" | "shake" | "empty" | "pass";

/** A game of Count Heads as far as it has been shown. */
export interface CountHeadsView {
  settings: CountHeadsSettings;
  round: number;
  player: Player;
  firstPlayer: Player;
  /** What the next step belongs to; `null` once the game is over. */
  next: TurnPart | null;
  /** The event that the last step showed. */
  lastStep: CountHeadsEvent;
  /** The pieces in the bank. The last one comes out first. */
  bank: Piece[];
  /** Whether a piece was turned away in this round. */
  overflowed: boolean;
  /** The pieces tossed in this round, in order. */
  landed: Piece[];
  heads: Record<Player, number>;
  /** The finished rounds. */
  rounds: { player: Player; heads: number; tossed: number; headsCents: number }[];
  /** The exact chances from here. */
  chances: Record<Player | "tie", number>;
  result: CountHeadsResult | null;
}

/** The events that a viewer sees as steps. The others ride along with the step before them. */
const STEPS: Partial<Record<CountHeadsEvent["type"], TurnPart>> = {
  turn: "pass",
  added: "fill",
  full: "fill",
  shaken: "shake",
  tossed: "empty",
};

/** Shows a seed's game step by step, at a screen's own pace. It holds the events of one round at a time. */
export class CountHeadsPlayback {
  readonly #settings: CountHeadsSettings;
  readonly #game: CountHeadsGame;
  readonly #standings: Record<Player, Standing> = { user: { heads: 0, tossed: 0 }, computer: { heads: 0, tossed: 0 } };
  readonly #rounds: CountHeadsView["rounds"] = [];
  #events: CountHeadsEvent[] = [];
  #shown = 0;
  #turn: CountHeadsEvent & { type: "turn" };
  #lastStep: CountHeadsEvent;
  #bank: Piece[] = [];
  #landed: Piece[] = [];
  #overflowed = false;
  #result: CountHeadsResult | null = null;

  /** Starts at the first turn, with the bank still empty. */
  constructor(seed: string, settings: CountHeadsSettings) {
    this.#settings = checkSettings(settings);
    this.#game = seededGame(seed, settings, (event) => this.#events.push(event));
    this.#turn = { type: "turn", round: 1, player: this.#game.getFirstPlayer() };
    this.#lastStep = this.#turn;
    this.step();
  }

  /** Shows one more piece going in or coming out, the shake, or the start of the next turn. */
  step(): void {
    if (this.#result) return;
    if (this.#shown === this.#events.length) {
      this.#events = [];
      this.#shown = 0;
      this.#game.playRound();
    }
    this.#lastStep = this.#events[this.#shown];
    do this.#show(this.#events[this.#shown++]);
    while (this.#shown < this.#events.length && !STEPS[this.#events[this.#shown].type]);
  }

  /** Shows the rest of the current part at once: all the filling, or all the emptying. */
  finishPart(): void {
    const part = this.#nextPart();
    while (part !== null && this.#nextPart() === part) this.step();
  }

  /** Shows the rest of this round or, between rounds, the whole of the next. */
  finishRound(): void {
    do this.step();
    while (this.#shown < this.#events.length);
  }

  /** Skips to the result. */
  finishGame(): void {
    while (!this.#result) this.step();
  }

  /** The game as far as it has been shown, as a fresh copy. */
  view(): CountHeadsView {
    const firstPlayer = this.#game.getFirstPlayer();
    const odds = oddsFrom(this.#settings, this.#standings[firstPlayer], this.#standings[opponentOf(firstPlayer)]);
    const [user, computer] = firstPlayer === "user" ? [odds.first, odds.second] : [odds.second, odds.first];
    return {
      settings: this.#settings,
      round: this.#turn.round,
      player: this.#turn.player,
      firstPlayer,
      next: this.#nextPart(),
      lastStep: this.#lastStep,
      bank: [...this.#bank],
      overflowed: this.#overflowed,
      landed: [...this.#landed],
      heads: { user: this.#standings.user.heads, computer: this.#standings.computer.heads },
      rounds: [...this.#rounds],
      chances: { user, tie: odds.tie, computer },
      result: this.#result,
    };
  }

  #nextPart(): TurnPart | null {
    if (this.#result) return null;
    return STEPS[this.#events[this.#shown]?.type ?? "turn"] ?? null;
  }

  #show(event: CountHeadsEvent): void {
    const { player } = this.#turn;
    switch (event.type) {
      case "turn":
        this.#turn = event;
        this.#landed = [];
        this.#overflowed = false;
        break;
      case "added":
        this.#bank.push(event.piece);
        break;
      case "full":
        this.#overflowed = true;
        break;
      case "shaken":
        this.#bank = [...event.contents.pieces];
        break;
      case "tossed":
        this.#bank.pop();
        this.#landed.push(event.piece);
        this.#standings[player].tossed++;
        if (event.piece.heads) this.#standings[player].heads++;
        break;
      case "emptied":
        this.#rounds.push({ player, heads: event.heads, tossed: event.tossed, headsCents: event.headsCents });
        break;
      case "game-over":
        this.#result = event.result;
        break;
    }
  }
}
