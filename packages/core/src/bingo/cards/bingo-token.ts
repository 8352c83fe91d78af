import { checkWholeNumber, fixFields } from "../../base/index.ts";
import { type BallsOption, type BingoLetter, letterOf, variantOf } from "../variants/index.ts";

/** One bingo ball. It never changes. */
export class BingoToken {
  /** From 1 to the count of balls or items. */
  declare readonly number: number;
  /** B for 1–15, I for 16–30, N for 31–45, G for 46–60 and O for 61–75; `null` in any set but one of 75 balls. */
  declare readonly letter: BingoLetter | null;
  /** @internal It tells the items of two lists apart. */
  declare readonly calledAs: string;

  /** @throws `RangeError` if the set has no such number. */
  constructor(number: number, options: BallsOption = {}) {
    const variant = variantOf(options);
    checkWholeNumber(number, { name: "A ball", min: 1, max: variant.count });
    fixFields<BingoToken>(this, { number, letter: letterOf(number, variant), calledAs: variant.nameOf(number) });
  }

  /** Such as `B-7`, or in other sets just `7`, or a list's text. */
  toString(): string {
    return this.calledAs;
  }

  /** In JSON a token is its number. */
  toJSON(): number {
    return this.number;
  }
}
