import { type Random, randomFor } from "../random/index.ts";
import { describePiece } from "../words/index.ts";
import { BillDenomination, CoinDenomination } from "./denominations.ts";

/** A coin or bill as it lay at one moment, as plain data. */
export interface Piece {
  kind: "coin" | "bill";
  /** The denomination's name, such as `NICKEL`. */
  name: string;
  cents: number;
  heads: boolean;
}

/** A coin or a bill that can be tossed. A new one lies tails up. */
export abstract class Money {
  readonly #random: Random;
  /** @internal Not `#private`, so that it is printed and compared. */
  private landed: "heads" | "tails" = "tails";

  protected constructor(random: Random) {
    this.#random = randomFor("new Money(random)", random);
  }

  /** The value in whole cents. Use this for sums. */
  abstract getCents(): number;

  /** The piece as it lies now. */
  abstract toPiece(): Piece;

  /** The value in dollars, such as 0.25 for a quarter. */
  getValue(): number {
    return this.getCents() / 100;
  }

  /** Lands the piece heads or tails up, with equal chance. */
  toss(): void {
    this.landed = this.#random.below(2) === 1 ? "heads" : "tails";
  }

  /** Whether it lies heads up. */
  isHeads(): boolean {
    return this.landed === "heads";
  }

  /** Such as `NICKEL landed TAILS`. */
  toString(): string {
    return describePiece(this.toPiece());
  }
}

const COINS = Object.values(CoinDenomination).filter((value) => typeof value === "number");
const BILLS = Object.values(BillDenomination).filter((value) => typeof value === "number");

/** A penny, nickel, dime or quarter. */
export class Coin extends Money {
  /** @internal */
  private readonly denomination: CoinDenomination;

  /** A coin of a random denomination. */
  constructor(random?: Random) {
    const source = randomFor("new Coin(random)", random);
    super(source);
    this.denomination = COINS[source.below(COINS.length)];
  }

  /** Which coin it is. */
  getDenomination(): CoinDenomination {
    return this.denomination;
  }

  getCents(): number {
    return this.denomination;
  }

  toPiece(): Piece {
    return { kind: "coin", name: CoinDenomination[this.denomination], cents: this.getCents(), heads: this.isHeads() };
  }
}

/** A bill of 1 to 100 dollars. */
export class Bill extends Money {
  /** @internal */
  private readonly denomination: BillDenomination;

  /** A bill of a random denomination. */
  constructor(random?: Random) {
    const source = randomFor("new Bill(random)", random);
    super(source);
    this.denomination = BILLS[source.below(BILLS.length)];
  }

  /** Which bill it is. */
  getDenomination(): BillDenomination {
    return this.denomination;
  }

  getCents(): number {
    return 100 * this.denomination;
  }

  toPiece(): Piece {
    return { kind: "bill", name: BillDenomination[this.denomination], cents: this.getCents(), heads: this.isHeads() };
  }
}
