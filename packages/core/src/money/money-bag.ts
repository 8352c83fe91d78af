import { checkCall, checkWholeNumber, InputError, LIMITS, parseWholeNumber, sum, tidy } from "../base/index.ts";
import { say } from "../words/index.ts";
import { searchFewest } from "./change-search.ts";
import { CoinDenomination } from "./denominations.ts";

/** How many quarters, dimes, nickels and pennies, in that order. */
export type CoinCounts = [quarters: number, dimes: number, nickels: number, pennies: number];

/** The coins that a money bag holds, in the order of {@link CoinCounts}. */
export const BAG_COINS: readonly { name: string; plural: string; cents: number }[] = [
  { name: "quarter", plural: "quarters", cents: CoinDenomination.QUARTER },
  { name: "dime", plural: "dimes", cents: CoinDenomination.DIME },
  { name: "nickel", plural: "nickels", cents: CoinDenomination.NICKEL },
  { name: "penny", plural: "pennies", cents: CoinDenomination.PENNY },
];

/** What so many of each coin are worth. */
export function centsIn(counts: readonly number[]): number {
  return sum(counts.map((count, coin) => count * BAG_COINS[coin].cents));
}

function checkSafe(value: number, name: string): number {
  return checkWholeNumber(value, { name, min: 0, max: Number.MAX_SAFE_INTEGER });
}

function fewestCoins(cents: number): CoinCounts {
  const clerksTill = BAG_COINS.map((coin) => ({ value: coin.cents, count: Number.POSITIVE_INFINITY }));
  // With pennies to spare there is always an answer.
  return searchFewest(cents, clerksTill) as CoinCounts;
}

/**
 * Reads the four typed counts of coins to add to a bag. A blank one means none.
 * @throws {@link InputError}, with the coin's plural name as its field, if one is not allowed.
 */
export function parseCoinCounts(answers: readonly string[]): CoinCounts {
  if (answers.length !== BAG_COINS.length) throw new InputError({ code: "not-four-counts" });
  const max = LIMITS.piecesOfOneDenomination;
  return BAG_COINS.map(({ plural }, coin) =>
    parseWholeNumber(tidy(answers[coin]) || "0", { name: `The number of ${plural}`, min: 0, max, field: plural }),
  ) as CoinCounts;
}

/**
 * A bag of quarters, dimes, nickels and pennies. A negative, fractional or unsafely large count or
 * price is a `RangeError` and changes nothing.
 */
export class MoneyBag {
  readonly #print: (line: string) => void;
  /** @internal Not `#private`, so that it is printed and compared. */
  private readonly coinCounts = { quarters: 0, dimes: 0, nickels: 0, pennies: 0 };

  /** @param print Where the bag's lines go. */
  constructor(
    quarters: number = 0,
    dimes: number = 0,
    nickels: number = 0,
    pennies: number = 0,
    print: (line: string) => void = (line) => console.log(line),
  ) {
    checkCall("new MoneyBag", quarters, dimes, nickels, pennies, print);
    this.#print = print;
    this.#addCounts([quarters, dimes, nickels, pennies]);
  }

  /** The total in cents. */
  getValue(): number {
    return centsIn(this.#counts);
  }

  /** How many of each coin the bag holds, as a copy. */
  getCounts(): CoinCounts {
    return this.#counts;
  }

  /** Prints {@link MoneyBag.toString}. */
  printContents(): void {
    this.#print(this.toString());
  }

  /** Adds coins as they are. */
  add(quarters: number, dimes: number, nickels: number, pennies: number): void;
  /** Pours another bag in and leaves it empty. Pouring a bag into itself changes nothing. */
  add(other: MoneyBag): void;
  add(...given: CoinCounts | [MoneyBag]): void {
    const [first] = given;
    if (!(first instanceof MoneyBag)) {
      this.#addCounts(given as CoinCounts);
    } else if (first !== this) {
      this.#addCounts(first.#counts);
      first.#counts = [0, 0, 0, 0];
    }
  }

  /**
   * Compares by value, and prints `IS LESS THAN`, `IS EQUAL TO` or `IS GREATER THAN`.
   * @returns -1, 0 or 1, in the same order.
   */
  compare(other: MoneyBag): -1 | 0 | 1 {
    checkCall("bag.compare", other);
    const order = Math.sign(this.getValue() - other.getValue()) as -1 | 0 | 1;
    this.#print(say({ code: "bag-order", order }));
    return order;
  }

  /** Whether the bag holds at least that many cents. */
  canPay(cents: number): boolean {
    return checkSafe(cents, "A price in cents") <= this.getValue();
  }

  /**
   * Pays a price and leaves the rest in the fewest coins. If the bag cannot pay, it prints so and stays as it is.
   * @returns This same bag.
   */
  subtract(cents: number): this {
    if (this.canPay(cents)) this.#counts = fewestCoins(this.getValue() - cents);
    else this.#print(say({ code: "bag-denied" }));
    return this;
  }

  /** Such as `quarters = 1, dimes = 2, nickels = 3, pennies = 4`. */
  toString(): string {
    return BAG_COINS.map(({ plural }, coin) => `${plural} = ${this.#counts[coin]}`).join(", ");
  }

  get #counts(): CoinCounts {
    const { quarters, dimes, nickels, pennies } = this.coinCounts;
    return [quarters, dimes, nickels, pennies];
  }

  set #counts([quarters, dimes, nickels, pennies]: CoinCounts) {
    Object.assign(this.coinCounts, { quarters, dimes, nickels, pennies });
  }

  #addCounts(added: CoinCounts): void {
    const counts = BAG_COINS.map(({ plural }, coin) => {
      return this.#counts[coin] + checkSafe(added[coin], `The number of ${plural}`);
    });
    checkSafe(centsIn(counts), "A bag's value in cents");
    this.#counts = counts as CoinCounts;
  }
}
