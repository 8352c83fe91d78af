import { checkCall, checkWholeNumber, sum } from "../base/index.ts";
import { Bill, Coin, type Money } from "../money/index.ts";
import { type Random, randomFor, shuffle } from "../random/index.ts";
import { say } from "../words/index.ts";
import type { BankContents, CountHeadsOptions } from "./events.ts";
import { ResizableArrayBag } from "./resizable-array-bag.ts";
import { SETTING_RULES } from "./settings.ts";

/** Thrown when a piece is added to a full piggy bank. */
export class PiggyBankFullException extends Error {
  override readonly name = "PiggyBankFullException";

  constructor(message: string = "No more room in the piggy bank!") {
    super(message);
  }
}

/** Thrown when a piece is taken from an empty piggy bank. */
export class PiggyBankEmptyException extends Error {
  override readonly name = "PiggyBankEmptyException";

  constructor(message: string = "The piggy bank is empty!") {
    super(message);
  }
}

/** Holds coins and bills up to a capacity. A call that fails changes nothing. */
export class PiggyBank {
  /** @internal Not `#private`, so that it is printed and compared. */
  private readonly jar = new ResizableArrayBag<Money>();
  /** @internal */
  private readonly capacity: number;
  readonly #random: Random;
  readonly #onEvent: CountHeadsOptions["onEvent"];

  /**
   * A bank with some pieces in it, each as likely to be a coin as a bill.
   * @param numberOfMonies From 0 to the capacity.
   * @param capacity From 1 to 10,000.
   * @throws `RangeError` for other numbers.
   */
  constructor(numberOfMonies: number, capacity: number, options: CountHeadsOptions = {}) {
    checkCall("new PiggyBank", numberOfMonies, capacity, options);
    const [random, { onEvent }] = [
      randomFor("new PiggyBank(numberOfMonies, capacity, options)", options.random),
      options,
    ];
    this.capacity = checkWholeNumber(capacity, SETTING_RULES.capacity);
    checkWholeNumber(numberOfMonies, { ...SETTING_RULES.initial, min: 0, max: capacity });
    this.#random = random;
    this.#onEvent = onEvent;

    onEvent?.({ type: "filling", count: numberOfMonies });
    for (let i = 0; i < numberOfMonies; i++) this.add(random.below(2) === 1 ? new Coin(random) : new Bill(random));
  }

  /**
   * Puts a piece in.
   * @throws {@link PiggyBankFullException} if there is no room.
   */
  add(money: Money): void {
    checkCall("bank.add", money);
    if (this.isFull()) throw new PiggyBankFullException();
    this.jar.add(money);
    this.#onEvent?.({ type: "added", piece: money.toPiece() });
  }

  /**
   * Takes a random piece out.
   * @throws {@link PiggyBankEmptyException} if there is none.
   */
  remove(): Money {
    if (this.isEmpty()) throw new PiggyBankEmptyException();
    return this.jar.removeAt(this.#random.below(this.getNumberOfMonies()));
  }

  /** Whether it holds nothing. */
  isEmpty(): boolean {
    return this.jar.isEmpty();
  }

  /** Whether no more fits. */
  isFull(): boolean {
    return this.getNumberOfMonies() === this.capacity;
  }

  /** How many pieces fit. */
  getCapacity(): number {
    return this.capacity;
  }

  /** How many pieces it holds. */
  getNumberOfMonies(): number {
    return this.jar.getCurrentSize();
  }

  /** What it holds, as plain data. */
  getContents(): BankContents {
    const pieces = this.jar.toArray().map((money) => money.toPiece());
    return { capacity: this.capacity, pieces, cents: sum(pieces.map((piece) => piece.cents)) };
  }

  /** Puts the pieces in a new order, with every order equally likely, and reports the contents. */
  shake(): void {
    const monies = shuffle(this.jar.toArray(), this.#random);
    this.jar.clear();
    for (const money of monies) this.jar.add(money);
    this.#onEvent?.({ type: "shaken", contents: this.getContents() });
  }

  /**
   * Takes every piece out, last first, and tosses it.
   * @returns How many landed heads.
   */
  emptyPiggyBankAndCountHeads(): number {
    const tossed = this.getNumberOfMonies();
    let heads = 0;
    let headsCents = 0;
    this.#onEvent?.({ type: "emptying" });
    for (let money = this.jar.remove(); money !== null; money = this.jar.remove()) {
      money.toss();
      if (money.isHeads()) {
        heads++;
        headsCents += money.getCents();
      }
      this.#onEvent?.({ type: "tossed", piece: money.toPiece() });
    }
    this.#onEvent?.({ type: "emptied", heads, tossed, headsCents });
    return heads;
  }

  /** The capacity, the pieces and their total, on three lines. */
  toString(): string {
    return say({ code: "bank-contents", contents: this.getContents() });
  }
}
