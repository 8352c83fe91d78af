import { checkWholeNumber, InputError } from "../../base/index.ts";
import { type BallCount, type BingoLetter, bingoCalls, formatBall, letterOf } from "../cards/index.ts";

/** The order in which a seed's balls are called, without those that are passed over. */
export function callOrder(seed: string, word: string, balls: BallCount, passedOver: readonly BingoLetter[]): number[] {
  const { calls } = bingoCalls(seed, { word, balls });
  return calls.filter((ball) => !passedOver.some((letter) => letter === letterOf(ball, balls)));
}

/** The balls of one game: those called, and where the next one comes from. */
export class Draw {
  readonly #balls: BallCount;
  readonly #order: readonly number[] | null;
  readonly #calls: number[] = [];

  /** @param order The whole order, or `null` for a real cage. */
  constructor(balls: BallCount, order: readonly number[] | null) {
    this.#balls = balls;
    this.#order = order;
  }

  get calls(): readonly number[] {
    return this.#calls;
  }

  get ballsLeft(): number {
    return (this.#order?.length ?? this.#balls) - this.#calls.length;
  }

  /** Calls the ball that a cage gave, or else the next of the order. */
  call(given: number | undefined): number {
    // Even a right guess is refused, or guessing would be a way to learn the next ball.
    if (this.#order && given !== undefined) {
      throw new InputError("Fairdraw draws the balls in this game. They are typed in only with a real cage.", "ball");
    }
    const ball = this.#order ? this.#order[this.#calls.length] : this.#checkUncalled(given);
    this.#calls.push(ball);
    return ball;
  }

  undo(): void {
    this.#calls.pop();
  }

  correct(call: number, ball: number): void {
    checkWholeNumber(call, { name: "The call to correct", min: 1, max: this.#calls.length, field: "call" });
    this.#calls[call - 1] = this.#checkUncalled(ball);
  }

  /** @throws {@link InputError} unless the game has this ball. */
  checkBall(ball: number): number {
    return checkWholeNumber(ball, { name: "A ball", min: 1, max: this.#balls, field: "ball" });
  }

  #checkUncalled(ball: number | undefined): number {
    if (ball === undefined) throw new InputError("Type the ball that came out of the cage.", "ball");
    const call = this.#calls.indexOf(this.checkBall(ball)) + 1;
    if (call > 0) throw new InputError(`${formatBall(ball, this.#balls)} is already call ${call}.`, "ball");
    return ball;
  }
}
