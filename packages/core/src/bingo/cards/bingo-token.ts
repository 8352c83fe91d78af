import { checkWholeNumber } from "../../base/index.ts";
import { type BallsOption, type BingoLetter, letterOf, type Variant, variantOf } from "../variants/index.ts";

/** One bingo ball. It never changes. */
export class BingoToken {
  readonly #number: number;
  readonly #variant: Variant;
  /** @internal Only for printing and comparing, which cannot see a `#private` field. */
  readonly shownAs: string;

  /** @throws `RangeError` if the set has no such number. */
  constructor(number: number, options: BallsOption = {}) {
    this.#variant = variantOf(options);
    this.#number = checkWholeNumber(number, { name: "A ball", min: 1, max: this.#variant.count });
    this.shownAs = this.#variant.showsText
      ? `${number}: ${this.#variant.nameOf(number)}`
      : this.#variant.nameOf(number);
  }

  /** From 1 to the count of balls or items. */
  get number(): number {
    return this.#number;
  }

  /** B for 1–15, I for 16–30, N for 31–45, G for 46–60 and O for 61–75; `null` in any set but one of 75 balls. */
  get letter(): BingoLetter | null {
    return letterOf(this.#number, this.#variant);
  }

  /** Such as `B-7`, or in other sets just `7`, or a list's text. */
  toString(): string {
    return this.#variant.nameOf(this.#number);
  }

  /** In JSON a token is its number. */
  toJSON(): number {
    return this.#number;
  }
}
