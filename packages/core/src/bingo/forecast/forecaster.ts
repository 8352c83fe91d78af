import { checkWholeNumber } from "../../base/index.ts";
import { CARD_COUNT, fewestNumbers, type Pattern } from "../cards/index.ts";
import type { BingoLetter, Shape, Variant } from "../variants/index.ts";
import { exactRoom } from "./exact-room.ts";
import { exactTicket, NUMBERS_IN_ROW } from "./exact-ticket.ts";
import type { BingoForecast } from "./game-length.ts";
import { poolsOf } from "./pools.ts";
import { simulatedRoom } from "./simulated-room.ts";

/** Forecasts games in one room, and works out a pattern only once however often it is played. */
export class Forecaster {
  readonly #variant: Variant;
  readonly #cards: number;
  readonly #seed: string;
  readonly #known = new Map<string, BingoForecast>();
  #simulate: ((rowsNeeded: number) => BingoForecast) | undefined;

  /** @throws `RangeError` unless there are 1 to 100,000 cards. */
  constructor(variant: Variant, cards: number, seed: string) {
    this.#variant = variant;
    this.#cards = checkWholeNumber(cards, { ...CARD_COUNT, field: "cards" });
    this.#seed = seed;
  }

  /** The forecast for a pattern, when the balls under some letters are left out. */
  forecast(pattern: Pattern, passedOver: readonly BingoLetter[]): BingoForecast {
    const key = `${passedOver} ${pattern.shapes.toSorted((a: Shape, b: Shape) => a - b)}`;
    const forecast = this.#known.get(key) ?? this.#workOut(pattern, passedOver);
    this.#known.set(key, forecast);
    return forecast;
  }

  #workOut(pattern: Pattern, passedOver: readonly BingoLetter[]): BingoForecast {
    if (this.#variant.forecast === "exact")
      return exactRoom(pattern.shapes, this.#cards, poolsOf(this.#variant, passedOver));
    const rowsNeeded = fewestNumbers(pattern) / NUMBERS_IN_ROW;
    if (this.#cards === 1) return exactTicket(rowsNeeded);
    this.#simulate ??= simulatedRoom(this.#cards, this.#seed);
    return this.#simulate(rowsNeeded);
  }
}
