import { checkCall } from "../base/index.ts";
import { Bill, Coin } from "../money/index.ts";
import { type Random, randomFor } from "../random/index.ts";
import type { CountHeadsOptions } from "./events.ts";
import { PiggyBank, PiggyBankFullException } from "./piggy-bank.ts";

/** One player's turn at Count Heads. */
export class Round {
  readonly #bank: PiggyBank;
  readonly #random: Random;
  readonly #onEvent: CountHeadsOptions["onEvent"];

  /** Makes the turn's {@link PiggyBank} and reports its contents. */
  constructor(numberOfMonies: number, capacity: number, options: CountHeadsOptions = {}) {
    checkCall("new Round", numberOfMonies, capacity, options);
    const [random, { onEvent }] = [randomFor("new Round(numberOfMonies, capacity, options)", options.random), options];
    this.#random = random;
    this.#onEvent = onEvent;
    this.#bank = new PiggyBank(numberOfMonies, capacity, { random, onEvent });
    onEvent?.({ type: "filled", contents: this.#bank.getContents() });
  }

  /** Adds a new coin and then a new bill, as far as they fit. */
  addCoinAndBill(): void {
    const coin = new Coin(this.#random);
    const bill = new Bill(this.#random);
    this.#onEvent?.({ type: "topping-up" });
    try {
      this.#bank.add(coin);
      this.#bank.add(bill);
    } catch (error) {
      if (!(error instanceof PiggyBankFullException)) throw error;
      this.#onEvent?.({ type: "full" });
    }
  }

  /**
   * Adds the coin and the bill, shakes the bank and empties it.
   * @returns How many pieces landed heads.
   */
  play(): number {
    this.addCoinAndBill();
    this.#bank.shake();
    return this.#bank.emptyPiggyBankAndCountHeads();
  }
}
