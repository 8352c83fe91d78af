import { checkCall, checkWholeNumber, InputError, LIMITS } from "../../base/index.ts";
import {
  AMOUNT_IN_CENTS,
  aboutCurrency,
  type CurrencyCode,
  checkOwnPieces,
  denominationsOf,
  fewestOf,
  type Pieces,
  type Pile,
  parseCurrency,
  pilesOf,
  searchMostPayable,
  totalOf,
  without,
} from "../index.ts";
import { payAndKeep, payEach } from "./pay-each.ts";

/** The amounts on either side of one that cannot be made. `above` is `null` if the box holds too little. */
export interface Nearest {
  below: number;
  above: number | null;
}

/** The pieces that pay an amount, or else the nearest amounts that can be paid. */
export type Payment = { pieces: Pieces } | { pieces: null; nearest: Nearest };

/** What went into a box and out of it, in cents. One that is left out counts as 0. */
export interface CashMovements {
  /** The change that the box started with, and keeps. */
  float?: number;
  /** The takings. */
  expected?: number;
  /** The prizes and costs that were already paid from the box. */
  paid?: number;
  /** What is still to be paid from it. The pieces for these are neither kept nor banked. */
  owed?: readonly number[];
}

/** The end-of-night count. All amounts are in cents. */
export type CashCount = {
  total: number;
  /** The total less the float and the expected takings, plus the prizes paid: negative if the box is short. */
  difference: number;
  /** If anything is `owed`: the pieces for each amount, or `null` for one that the box cannot make. */
  payments?: (Pieces | null)[];
} & ({ keep: Pieces; deposit: Pieces } | { keep: null; deposit: null; nearest: Nearest });

/**
 * A tin of real coins and notes. It only advises, and never changes.
 * @example
 * new CashBox(parsePieces("3 quarters, 3 dimes")).pay(80).pieces; // { 10: 3, 25: 2 }
 */
export class CashBox {
  readonly #piles: Pile[];
  /** @internal Not `#private`, so that it is printed and compared. */
  private readonly pieces: Pieces;
  /** @internal */
  private readonly currency: CurrencyCode;

  /**
   * @param denominations Pieces besides those that Fairdraw knows of the currency, in minor units. If it knows none and
   * none are given, any round figure is a piece.
   * @throws `RangeError` for a piece that the currency lacks, or a count that is not from 0 to 1,000,000.
   */
  constructor(pieces: Readonly<Pieces>, currency: CurrencyCode = "USD", denominations: readonly number[] = []) {
    checkCall("new CashBox", pieces, currency, denominations);
    this.currency = parseCurrency(currency);
    this.#piles = pilesOf(pieces);
    this.pieces = without(pieces, {});
    const values = denominationsOf(this.currency, checkOwnPieces(denominations, this.currency, "denominations"));
    if (values.length === 0) checkOwnPieces(Object.keys(this.pieces).map(Number), this.currency, "pieces");
    for (const { value, count } of this.#piles) {
      checkWholeNumber(count, { name: "A count in a cash box", min: 0, max: LIMITS.piecesOfOneDenomination });
      if (values.length > 0 && !values.includes(value)) {
        const { name, minor } = aboutCurrency(this.currency);
        throw new InputError({ code: "no-such-piece", cents: value, name, minor }, "pieces");
      }
    }
  }

  /** What the box holds, in cents. */
  get total(): number {
    return totalOf(this.pieces);
  }

  /** The fewest pieces that make an amount exactly. */
  pay(cents: number): Payment {
    const pieces = fewestOf(checkWholeNumber(cents, AMOUNT_IN_CENTS), this.#piles);
    return pieces ? { pieces } : { pieces, nearest: nearestTo(cents, this.pieces) };
  }

  /**
   * The pieces for each of several people, all from this one box.
   * @returns `null` if no way was found. The search is bounded, so for many people there may still be one.
   */
  payEach(amounts: readonly number[]): Pieces[] | null {
    checkCall("box.payEach", amounts);
    for (const cents of amounts) checkWholeNumber(cents, AMOUNT_IN_CENTS);
    const { payments } = payEach(amounts, this.pieces);
    return payments.every((pieces) => pieces !== null) ? payments : null;
  }

  /**
   * Holds the box against what it should have, and parts what is owed, the float and what goes to the bank. If no
   * way is found to make both the payments and the float, the payments come first.
   * @throws `RangeError` if more was paid than the float and the takings come to.
   */
  count(movements: CashMovements = {}): CashCount {
    checkCall("box.count", movements);
    const { total } = this;
    const { float = 0, owed } = movements;
    const difference = total - dueInBox(movements, this.currency);
    if (!owed) return partFloat(this.pieces, float, total, difference);
    for (const cents of owed) checkWholeNumber(cents, AMOUNT_IN_CENTS);
    const { payments, left } = payOwed(owed, this.pieces, float);
    return { ...partFloat(left, float, total, difference), payments };
  }
}

/** The amounts on either side of one that some pieces cannot make. */
export function nearestTo(cents: number, pieces: Readonly<Pieces>): Nearest {
  const [total, piles] = [totalOf(pieces), pilesOf(pieces)];
  // To pay the least that is enough, leave the most that can stay.
  const above = cents > total ? null : total - searchMostPayable(total - cents, piles);
  return { below: searchMostPayable(cents, piles), above };
}

/** The pieces for each amount, if it can be paid, and those that are then left. They hold the float if there is a way. */
export function payOwed(
  owed: readonly number[],
  pieces: Pieces,
  float: number,
): { payments: (Pieces | null)[]; left: Pieces } {
  const payments = payAndKeep(owed, pieces, float) ?? payEach(owed, pieces).payments;
  return { payments, left: payments.reduce<Pieces>((stock, paid) => without(stock, paid ?? {}), pieces) };
}

/** The count of a box, in which the pieces that are `left` after any payments are kept or banked. */
export function partFloat(left: Readonly<Pieces>, float: number, total: number, difference: number): CashCount {
  // Banking the fewest pieces leaves the most, and so the smallest, for the float.
  const deposit = float <= totalOf(left) ? fewestOf(totalOf(left) - float, pilesOf(left)) : null;
  if (!deposit) return { total, keep: null, deposit, difference, nearest: nearestTo(float, left) };
  return { total, keep: without(left, deposit), deposit, difference };
}

/**
 * What a box should hold.
 * @throws {@link InputError}, with `paid` as its field, if that would be less than nothing.
 */
export function dueInBox({ float = 0, expected = 0, paid = 0 }: CashMovements, currency: CurrencyCode): number {
  for (const cents of [float, expected, paid]) checkWholeNumber(cents, AMOUNT_IN_CENTS);
  if (paid <= float + expected) return float + expected - paid;
  throw new InputError({ code: "paid-too-much", cents: paid, currency, taken: float + expected }, "paid");
}
