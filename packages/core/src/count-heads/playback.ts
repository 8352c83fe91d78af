import { Watched } from "../base/index.ts";
import type { Piece } from "../money/index.ts";
import type { Fact } from "../words/index.ts";
import { type CountHeadsGame, lessonGame, opponentOf, seededGame } from "./count-heads-game.ts";
import type { CountHeadsEvent, CountHeadsResult, Player } from "./events.ts";
import { oddsFrom, type Standing } from "./odds.ts";
import { type CountHeadsSettings, checkSettings, tossesPerRound } from "./settings.ts";
import type { Teams } from "./teams.ts";

/** The parts of a turn, in order. `pass` hands the bank to the other player. */
export type TurnPart = "fill" | "shake" | "empty" | "pass";

/**
 * How to move a game on. `step` shows one piece going in or coming out, the shake, or the start of the next turn.
 * `part`, `round` and `game` show the rest of those at once, and `play` shows the part beat by beat. Between rounds,
 * `round` is the whole of the next. While something is running, a screen sends `beat` at its own pace.
 */
export type PlaybackAction = "step" | "play" | "part" | "round" | "game" | "beat" | "pause";

/** A game of Count Heads as far as it has been shown. */
export interface CountHeadsView {
  settings: CountHeadsSettings;
  /** Who plays in place of the user and the computer, in a lesson. */
  teams?: Teams;
  round: number;
  player: Player;
  /** How many steps have been shown. With the seed and the settings, it is all that resuming takes. */
  steps: number;
  /** What the next step belongs to; `null` once the game is over. */
  next: TurnPart | null;
  /** The event that the last step showed. */
  lastStep: CountHeadsEvent;
  /** The pieces in the bank. The last one comes out first. */
  bank: Piece[];
  /** The pieces tossed in this round, in order. */
  landed: Piece[];
  heads: Record<Player, number>;
  /** The finished rounds. */
  rounds: { player: Player; heads: number; tossed: number; headsCents: number }[];
  /** The exact chances from here. */
  chances: Record<Player | "tie", number>;
  result: CountHeadsResult | null;
  /** What is under way, and waits for its next beat. */
  running: "play" | "game" | null;
  /** What has just happened. */
  news: Fact;
}

/** The events that a viewer sees as steps. The others ride along with the step before them. */
const STEPS: Partial<Record<CountHeadsEvent["type"], TurnPart>> = {
  turn: "pass",
  added: "fill",
  full: "fill",
  shaken: "shake",
  tossed: "empty",
};

/** A big bank shows several pieces a beat, so that no part takes more than a few seconds. */
const MOST_BEATS = 12;
/** Beyond this many pieces the eye cannot follow them, and a part is shown at once. */
const MOST_PACED = 120;
/** Skipping a long game gives way after so many steps, so that a screen shows its progress and can pause it. */
const STEPS_A_SKIP = 100_000;

/** Shows a seed's game step by step, at a screen's own pace. It holds the events of one round at a time. */
export class CountHeadsPlayback {
  readonly #settings: CountHeadsSettings;
  readonly #teams?: Teams;
  readonly #game: CountHeadsGame;
  readonly #standings: Record<Player, Standing> = { user: { heads: 0, tossed: 0 }, computer: { heads: 0, tossed: 0 } };
  readonly #rounds: CountHeadsView["rounds"] = [];
  #events: CountHeadsEvent[] = [];
  #shown = 0;
  #steps = 0;
  #turn: CountHeadsEvent & { type: "turn" };
  #lastStep: CountHeadsEvent;
  #bank: Piece[] = [];
  #landed: Piece[] = [];
  #result: CountHeadsResult | null = null;
  readonly #watched: Watched<CountHeadsView>;

  /** The game as far as it has been shown: the same object until the next action. */
  readonly snapshot: () => CountHeadsView;
  /** Calls a listener after each action, until the function that it returns is called. */
  readonly subscribe: (listener: () => void) => () => void;

  /**
   * Starts at the first turn, with the bank still empty, or where a view had so many `steps`.
   * @param lesson Makes it that game of the seed's lesson, between these teams.
   */
  constructor(
    seed: string,
    settings: CountHeadsSettings,
    steps: number = 1,
    lesson?: { number: number; teams: Teams },
  ) {
    this.#settings = checkSettings(settings);
    this.#teams = lesson?.teams;
    const hear = (event: CountHeadsEvent): void => void this.#events.push(event);
    this.#game = lesson ? lessonGame(seed, settings, lesson.number, hear) : seededGame(seed, settings, hear);
    this.#turn = { type: "turn", round: 1, player: this.#game.getFirstPlayer() };
    this.#lastStep = this.#turn;
    do this.#step();
    while (this.#steps < steps && !this.#result);
    this.#watched = new Watched(this.#view(null));
    this.snapshot = this.#watched.snapshot;
    this.subscribe = this.#watched.subscribe;
  }

  /** Moves the game on, in place of whatever is running. A `beat` that comes when nothing runs does nothing. */
  readonly dispatch = (action: PlaybackAction): void => {
    const move = action === "beat" ? this.snapshot().running : action;
    if (move !== null) this.#watched.show(this.#view(this.#advance(move)));
  };

  /** Takes an action's steps, and tells what is left running. */
  #advance(move: Exclude<PlaybackAction, "beat">): CountHeadsView["running"] {
    if (move === "pause") return null;
    const [part, tosses] = [this.#nextPart(), tossesPerRound(this.#settings)];
    const beat = tosses > MOST_PACED ? Infinity : Math.ceil(tosses / MOST_BEATS);
    let steps = { step: 1, play: beat, part: Infinity, round: Infinity, game: STEPS_A_SKIP }[move];
    const hasMore = (): boolean =>
      move === "game" || (move === "round" ? this.#shown < this.#events.length : this.#nextPart() === part);
    do this.#step();
    while (--steps > 0 && !this.#result && hasMore());
    return (move === "play" || move === "game") && !this.#result && hasMore() ? move : null;
  }

  #step(): void {
    if (this.#result) return;
    this.#steps++;
    if (this.#shown === this.#events.length) {
      this.#events = [];
      this.#shown = 0;
      this.#game.playRound();
    }
    this.#lastStep = this.#events[this.#shown];
    do this.#show(this.#events[this.#shown++]);
    while (this.#shown < this.#events.length && !STEPS[this.#events[this.#shown].type]);
  }

  #view(running: CountHeadsView["running"]): CountHeadsView {
    const firstPlayer = this.#game.getFirstPlayer();
    const odds = oddsFrom(this.#settings, this.#standings[firstPlayer], this.#standings[opponentOf(firstPlayer)]);
    const [user, computer] = firstPlayer === "user" ? [odds.first, odds.second] : [odds.second, odds.first];
    return {
      settings: this.#settings,
      teams: this.#teams,
      round: this.#turn.round,
      player: this.#turn.player,
      steps: this.#steps,
      next: this.#nextPart(),
      lastStep: this.#lastStep,
      bank: [...this.#bank],
      landed: [...this.#landed],
      heads: { user: this.#standings.user.heads, computer: this.#standings.computer.heads },
      rounds: [...this.#rounds],
      chances: { user, tie: odds.tie, computer },
      result: this.#result,
      running,
      news: this.#news(),
    };
  }

  #news(): Fact {
    const [step, held, teams] = [this.#lastStep, this.#bank.length, this.#teams];
    const score = { userHeads: this.#standings.user.heads, computerHeads: this.#standings.computer.heads };
    if (this.#result) return { code: "heads-game-over", ...this.#result, teams };
    if (this.#nextPart() === "pass")
      return { code: "heads-round-over", ...this.#rounds[this.#turn.round - 1], ...score, teams };
    if (step.type === "added" || step.type === "tossed") return { code: `heads-${step.type}`, piece: step.piece, held };
    if (step.type === "full" || step.type === "shaken") return { code: `heads-${step.type}`, held };
    return { code: "heads-turn", ...this.#turn, teams };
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
        break;
      case "added":
        this.#bank.push(event.piece);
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
