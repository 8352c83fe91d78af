import { checkCall } from "../../base/index.ts";
import { freshSeed, parseSeed } from "../../random/index.ts";
import { patternIn, unusedLetters } from "../cards/index.ts";
import { type BallsOption, variantOf } from "../variants/index.ts";
import { Forecaster } from "./forecaster.ts";
import type { BingoForecast } from "./game-length.ts";

/** What, beside the pattern and the cards, a forecast depends on. */
export interface ForecastOptions extends BallsOption {
  /** Whether the balls that the pattern cannot use are left out. They then do not count as calls. */
  passOver?: boolean;
  /** Makes a simulation repeatable. Without it a fresh seed is made. */
  seed?: string;
}

/**
 * How long a game will take, and how likely a tie is. It is exact, except for a room of 90-ball tickets in strips of
 * six, which is simulated.
 * @param pattern A well-known name or, on square cards, a grid.
 * @param cards The cards or tickets in play, from 1 to 100,000.
 * @throws `RangeError` for a bad pattern, seed, list, or count of cards or balls.
 * @example
 * bingoForecast("line", 50).wonBy[20]; // 0.664…
 */
export function bingoForecast(pattern: string, cards: number, options: ForecastOptions = {}): BingoForecast {
  checkCall("bingoForecast", pattern, cards, options);
  const { passOver = false, seed = freshSeed() } = options;
  const variant = variantOf(options);
  const parsed = patternIn(variant, pattern);
  return new Forecaster(variant, cards, parseSeed(seed)).forecast(parsed, passOver ? unusedLetters([parsed]) : []);
}
