import { checkWholeNumber } from "../../base/index.ts";
import { type BallsOption, type BingoLetter, letterOf, type Variant, variantOf } from "../variants/index.ts";

/** One bingo ball. It never changes. */
export class BingoToken {
  readonly #number: number;
  readonly #variant: Variant;

  /** @throws `RangeError` if the set has no such number. */
  constructor(number: number, options: BallsOption = {}) {
    this.#variant = variantOf(options);
    this.#number = checkWholeNumber(number, { name: "A ball", min: 1, max: this.#variant.balls });
  }

  /** From 1 to 75, or to 90. */
  get number(): number {
    return this.#number;
  }

  /** B for 1–15, I for 16–30, N for 31–45, G for 46–60 and O for 61–75; `null` in a 90-ball set. */
  get letter(): BingoLetter | null {
    return letterOf(this.#number, this.#variant);
  }

  /** Such as `B-7`, or just `7` in a 90-ball set. */
  toString(): string {
    return this.#variant.nameOf(this.#number);
  }

  /** In JSON a token is its number. */
  toJSON(): number {
    return this.#number;
  }
}
