import { freshSeed, parseSeed } from "../../random/index.ts";
import { parsePattern, unusedLetters } from "../cards/index.ts";
import type { BallsOption } from "../variants/index.ts";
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
 * How long a game will take, and how likely a tie is. It is exact for 75 balls and for one 90-ball ticket. A room of
 * 90-ball tickets, in strips of six, is simulated.
 * @param pattern A well-known name or, for 75 balls, a grid.
 * @param cards The cards or tickets in play, from 1 to 100,000.
 * @throws `RangeError` for a bad pattern, seed, or count of cards or balls.
 * @example
 * bingoForecast("line", 50).wonBy[20]; // 0.664…
 */
export function bingoForecast(pattern: string, cards: number, options: ForecastOptions = {}): BingoForecast {
  const { balls, passOver = false, seed = freshSeed() } = options;
  const parsed = parsePattern(pattern, balls);
  return new Forecaster(cards, parseSeed(seed)).forecast(parsed, passOver ? unusedLetters([parsed]) : []);
}
