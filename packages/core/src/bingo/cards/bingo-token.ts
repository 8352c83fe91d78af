import { checkWholeNumber, InputError } from "../../base/index.ts";
import { type BallCount, type BingoLetter, checkBallCount, formatBall, letterOf } from "./balls.ts";

/** Which kind of bingo is meant. */
export interface BallsOption {
  /** 75 by default. */
  balls?: BallCount;
}

/**
 * The kind of bingo that some options ask for.
 * @throws {@link InputError} for another count, or for a bare number, which must not pass for 75.
 */
export function ballsIn(options: BallsOption): BallCount {
  if (typeof options !== "object")
    throw new InputError("Give the count of balls as an option, as in { balls: 90 }.", "balls");
  return checkBallCount(options.balls ?? 75);
}

/** One bingo ball. It never changes. */
export class BingoToken {
  readonly #number: number;
  readonly #balls: BallCount;

  /** @throws `RangeError` if the set has no such number. */
  constructor(number: number, options: BallsOption = {}) {
    this.#balls = ballsIn(options);
    this.#number = checkWholeNumber(number, { name: "A ball", min: 1, max: this.#balls });
  }

  /** From 1 to 75, or to 90. */
  get number(): number {
    return this.#number;
  }

  /** B for 1–15, I for 16–30, N for 31–45, G for 46–60 and O for 61–75; `null` in a 90-ball set. */
  get letter(): BingoLetter | null {
    return letterOf(this.#number, this.#balls);
  }

  /** Such as `B-7`, or just `7` in a 90-ball set. */
  toString(): string {
    return formatBall(this.#number, this.#balls);
  }

  /** In JSON a token is its number. */
  toJSON(): number {
    return this.#number;
  }
}
