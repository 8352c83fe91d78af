import { checkWholeNumber, InputError } from "../../base/index.ts";
import { createRandom, parseSeed, seedFrom } from "../../random/index.ts";
import { cluesOfGame, seededBingoSet } from "../cards/index.ts";
import { type BingoLetter, checkBall, letterOf, type Variant } from "../variants/index.ts";
import { hasAnswer } from "./shown-calls.ts";
import type { GameView } from "./view.ts";

/** The seed of a game, counted from 1, in an evening that was given a seed. */
export function seedOfGame(seed: string, number: number): string {
  return number === 1 ? parseSeed(seed) : seedFrom(createRandom(seed, { label: "bingo/evening", index: number }));
}

/** The order in which a seed's balls are called, without those that are passed over. */
export function callOrder(seed: string, word: string, variant: Variant, passedOver: readonly BingoLetter[]): number[] {
  const calls = seededBingoSet(seed, { word, ...variant.kind })
    .remainingItems()
    .map(({ number }) => number);
  return calls.filter((ball) => !passedOver.some((letter) => letter === letterOf(ball, variant)));
}

/** The balls of one game: those called, and where the next one comes from. */
export class Draw {
  readonly #variant: Variant;
  readonly #order: readonly number[] | null;
  readonly #clueOf: ((item: number) => string) | null;
  readonly #calls: number[] = [];
  /** The called items whose answers the room has not seen. */
  readonly #hidden = new Set<number>();

  /** @param seed `null` for a real cage. */
  constructor(variant: Variant, seed: string | null, word: string, passedOver: readonly BingoLetter[]) {
    this.#variant = variant;
    this.#order = seed === null ? null : callOrder(seed, word, variant, passedOver);
    this.#clueOf = cluesOfGame(variant, seed, word);
  }

  get hidesAnswers(): boolean {
    return this.#hidden.size > 0;
  }

  /** What a screen may show of it. */
  view(): Pick<GameView, "calls" | "clues" | "revealed" | "ballsLeft"> {
    const revealed = this.#calls.filter((item) => hasAnswer(item, this.#variant) && !this.#hidden.has(item));
    return {
      calls: [...this.#calls],
      ...(this.#clueOf && { clues: this.#calls.map(this.#clueOf) }),
      ...(revealed.length > 0 && { revealed }),
      ballsLeft: this.ballsLeft,
    };
  }

  /** Shows the answer to a call. */
  reveal(call: number): void {
    if (!this.#hidden.delete(this.#calls[this.#placeOf(call, "The call to reveal")]))
      throw new InputError({ code: "nothing-to-reveal" });
  }

  get calls(): readonly number[] {
    return this.#calls;
  }

  get ballsLeft(): number {
    return (this.#order?.length ?? this.#variant.count) - this.#calls.length;
  }

  /** Calls the ball that a cage gave, or else the next of the order. */
  call(given: number | undefined): number {
    // Even a right guess is refused, or guessing would be a way to learn the next ball.
    if (this.#order && given !== undefined) {
      throw new InputError({ code: "not-a-cage" }, "ball");
    }
    const ball = this.#order ? this.#order[this.#calls.length] : this.#checkUncalled(given);
    this.#replace(this.#calls.length, 0, ball);
    return ball;
  }

  undo(): void {
    this.#replace(-1, 1);
  }

  correct(call: number, ball: number): void {
    this.#replace(this.#placeOf(call, "The call to correct"), 1, this.#checkUncalled(ball));
  }

  insert(call: number, ball: number): void {
    checkWholeNumber(call, { name: "The missed call", min: 1, max: this.#calls.length + 1, field: "call" });
    this.#replace(call - 1, 0, this.#checkUncalled(ball));
  }

  remove(call: number): void {
    this.#replace(this.#placeOf(call, "The call to remove"), 1);
  }

  swap(call: number, other: number): void {
    const [one, two] = [this.#placeOf(call, "The call to move"), this.#placeOf(other, "The other call", "other")];
    [this.#calls[one], this.#calls[two]] = [this.#calls[two], this.#calls[one]];
  }

  #replace(place: number, count: number, ...items: number[]): void {
    for (const gone of this.#calls.splice(place, count, ...items)) this.#hidden.delete(gone);
    for (const item of items) if (hasAnswer(item, this.#variant)) this.#hidden.add(item);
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
