import { checkCall } from "../base/index.ts";
import { createRandom, parseSeed, type Random, randomFor } from "../random/index.ts";
import type { CountHeadsOptions, CountHeadsResult, Player } from "./events.ts";
import { Round } from "./round.ts";
import { type CountHeadsSettings, checkSettings } from "./settings.ts";

/** The other player. */
export function opponentOf(player: Player): Player {
  return player === "user" ? "computer" : "user";
}

/** The user and the computer take turns to empty a piggy bank. More heads in total wins. */
export class CountHeadsGame {
  readonly #settings: CountHeadsSettings;
  readonly #random: Random;
  readonly #onEvent: CountHeadsOptions["onEvent"];
  readonly #firstPlayer: Player;
  readonly #heads: Record<Player, number> = { user: 0, computer: 0 };
  #roundsPlayed = 0;

  /**
   * Sets a game up, and picks the first player at random.
   * @throws `RangeError` if a setting is not allowed.
   */
  constructor(settings: CountHeadsSettings, options: CountHeadsOptions = {}) {
    checkCall("new CountHeadsGame", settings, options);
    this.#settings = checkSettings(settings);
    this.#random = randomFor("new CountHeadsGame(settings, options)", options.random ?? undefined);
    this.#onEvent = options.onEvent;
    this.#firstPlayer = this.#random.below(2) === 1 ? "user" : "computer";
  }

  /** Who has the first turn, and with an odd number of rounds the last one too. */
  getFirstPlayer(): Player {
    return this.#firstPlayer;
  }

  /** Whether every round has been played. */
  isOver(): boolean {
    return this.#roundsPlayed === this.#settings.rounds;
  }

  /** Plays the next round, if one is left. */
  playRound(): void {
    if (this.isOver()) return;
    const { initial, capacity } = this.#settings;
    const round = ++this.#roundsPlayed;
    const player = round % 2 === 1 ? this.#firstPlayer : opponentOf(this.#firstPlayer);
    this.#onEvent?.({ type: "turn", round, player });
    this.#heads[player] += new Round(initial, capacity, { random: this.#random, onEvent: this.#onEvent }).play();
    if (this.isOver()) this.#onEvent?.({ type: "game-over", result: this.#result() });
  }

  /** Plays all the rounds that are left. */
  play(): CountHeadsResult {
    while (!this.isOver()) this.playRound();
    return this.#result();
  }

  #result(): CountHeadsResult {
    const { user, computer } = this.#heads;
    const leader = user > computer ? "user" : "computer";
    return { userHeads: user, computerHeads: computer, winner: user === computer ? "tie" : leader };
  }
}

/** The game that a seed gives, in every front end. */
export function seededGame(
  seed: string,
  settings: CountHeadsSettings,
  onEvent?: CountHeadsOptions["onEvent"],
): CountHeadsGame {
  return new CountHeadsGame(settings, { random: createRandom(parseSeed(seed), { label: "count-heads" }), onEvent });
}

/**
 * One game of a lesson. Each has a stream of its own, so it is the same whether it is watched or played in a batch.
 * @param number Which game of the lesson, counted from 1.
 */
export function lessonGame(
  seed: string,
  settings: CountHeadsSettings,
  number: number,
  onEvent?: CountHeadsOptions["onEvent"],
): CountHeadsGame {
  const random = createRandom(parseSeed(seed), { label: "count-heads/lesson", index: number });
  return new CountHeadsGame(settings, { random, onEvent });
}

/**
 * Plays the game that a seed gives, with the result that `fairdraw heads --json` prints.
 * @throws `RangeError` for a bad seed or setting.
 */
export function countHeads(seed: string, settings: CountHeadsSettings): CountHeadsResult & { seed: string } {
  checkCall("countHeads", seed, settings);
  return { seed: parseSeed(seed), ...seededGame(seed, settings).play() };
}
