import { range } from "../../base/index.ts";
import { NUMBERS_IN_ROW, ROWS } from "./exact-ticket.ts";

/** The games that are played side by side, one in each bit of a word. */
export const GAMES_AT_ONCE = 32;
/** The numbers on a 90-ball ticket. */
export const NUMBERS_ON_TICKET: number = ROWS * NUMBERS_IN_ROW;

/** How one game ended. */
export interface Ending {
  call: number;
  winners: number;
}

/**
 * Up to 32 games of 90-ball bingo on the same tickets. Each game keeps the earliest win so far. Few tickets match
 * that, and one pass over a ticket's numbers rules it out of all the games at once.
 */
export class TicketGames {
  readonly endings: Ending[];
  readonly #orders: readonly (readonly number[])[];
  readonly #rowsNeeded: number;
  /** By game, then by ball: the call that brings it. */
  readonly #callOf: Uint8Array[];
  /** By ball: the games in which it comes no later than the earliest win. */
  readonly #inTime: Int32Array;

  /** @param orders The order of the balls in each game. */
  constructor(orders: readonly (readonly number[])[], rowsNeeded: number) {
    this.#orders = orders;
    this.#rowsNeeded = rowsNeeded;
    this.endings = orders.map(() => ({ call: 90, winners: 0 }));
    this.#inTime = new Int32Array(91).fill(-1 >>> (GAMES_AT_ONCE - orders.length));
    this.#callOf = orders.map((order) => {
      const calls = new Uint8Array(91);
      for (let call = 1; call <= 90; call++) calls[order[call - 1]] = call;
      return calls;
    });
  }

  /** Enters the ticket whose numbers begin at `start`, row by row. */
  enter(numbers: Uint8Array, start: number): void {
    const top = this.#gamesWithRow(numbers, start);
    const middle = this.#gamesWithRow(numbers, start + NUMBERS_IN_ROW);
    const bottom = this.#gamesWithRow(numbers, start + 2 * NUMBERS_IN_ROW);
    let games = top & middle & bottom;
    if (this.#rowsNeeded === 2) games = (top & middle) | (top & bottom) | (middle & bottom);
    if (this.#rowsNeeded === 1) games = top | middle | bottom;
    for (; games !== 0; games &= games - 1) this.#win(31 - Math.clz32(games & -games), numbers, start);
  }

  #gamesWithRow(numbers: Uint8Array, at: number): number {
    const inTime = this.#inTime;
    const firstThree = inTime[numbers[at]] & inTime[numbers[at + 1]] & inTime[numbers[at + 2]];
    return firstThree & inTime[numbers[at + 3]] & inTime[numbers[at + 4]];
  }

  #win(game: number, numbers: Uint8Array, start: number): void {
    const fullOn = range(1, ROWS).map(() => 0);
    for (let place = 0; place < NUMBERS_ON_TICKET; place++) {
      const row = Math.floor(place / NUMBERS_IN_ROW);
      fullOn[row] = Math.max(fullOn[row], this.#callOf[game][numbers[start + place]]);
    }
    const call = fullOn.sort((a, b) => a - b)[this.#rowsNeeded - 1];
    const ending = this.endings[game];
    ending.winners = call < ending.call ? 1 : ending.winners + 1;
    while (ending.call > call) this.#inTime[this.#orders[game][--ending.call]] &= ~(1 << game);
  }
}
