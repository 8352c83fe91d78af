import { checkWholeNumber, InputError } from "../../base/index.ts";
import { bingoCalls } from "../cards/index.ts";
import { type BingoLetter, checkBall, letterOf, type Variant } from "../variants/index.ts";

/** The order in which a seed's balls are called, without those that are passed over. */
export function callOrder(seed: string, word: string, variant: Variant, passedOver: readonly BingoLetter[]): number[] {
  const { calls } = bingoCalls(seed, { word, balls: variant.balls });
  return calls.filter((ball) => !passedOver.some((letter) => letter === letterOf(ball, variant)));
}

/** The balls of one game: those called, and where the next one comes from. */
export class Draw {
  readonly #variant: Variant;
  readonly #order: readonly number[] | null;
  readonly #calls: number[] = [];

  /** @param order The whole order, or `null` for a real cage. */
  constructor(variant: Variant, order: readonly number[] | null) {
    this.#variant = variant;
    this.#order = order;
  }

  get calls(): readonly number[] {
    return this.#calls;
  }

  get ballsLeft(): number {
    return (this.#order?.length ?? this.#variant.balls) - this.#calls.length;
  }

  /** Calls the ball that a cage gave, or else the next of the order. */
  call(given: number | undefined): number {
    // Even a right guess is refused, or guessing would be a way to learn the next ball.
    if (this.#order && given !== undefined) {
      throw new InputError({ code: "not-a-cage" }, "ball");
    }
    const ball = this.#order ? this.#order[this.#calls.length] : this.#checkUncalled(given);
    this.#calls.push(ball);
    return ball;
  }

  undo(): void {
    this.#calls.pop();
  }

  correct(call: number, ball: number): void {
    this.#calls[this.#placeOf(call, "The call to correct")] = this.#checkUncalled(ball);
  }

  insert(call: number, ball: number): void {
    checkWholeNumber(call, { name: "The missed call", min: 1, max: this.#calls.length + 1, field: "call" });
    this.#calls.splice(call - 1, 0, this.#checkUncalled(ball));
  }

  remove(call: number): void {
    this.#calls.splice(this.#placeOf(call, "The call to remove"), 1);
  }

  swap(call: number, other: number): void {
    const [one, two] = [this.#placeOf(call, "The call to move"), this.#placeOf(other, "The other call", "other")];
    [this.#calls[one], this.#calls[two]] = [this.#calls[two], this.#calls[one]];
  }

  #placeOf(call: number, name: string, field: string = "call"): number {
    return checkWholeNumber(call, { name, min: 1, max: this.#calls.length, field }) - 1;
  }

  #checkUncalled(ball: number | undefined): number {
    if (ball === undefined) throw new InputError({ code: "ball-missing" }, "ball");
    const call = this.#calls.indexOf(checkBall(ball, this.#variant)) + 1;
    if (call > 0) throw new InputError({ code: "ball-already-called", ball: this.#variant.nameOf(ball), call }, "ball");
    return ball;
  }
}
