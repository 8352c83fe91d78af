import { patternIn, unusedLetters } from "../cards/index.ts";
import { cardsOfGame, type EveningSettings } from "../evening/index.ts";
import { type BallCount, type BingoLetter, variantOf } from "../variants/index.ts";
import { lengthOfStages } from "./all-stages.ts";
import { Forecaster } from "./forecaster.ts";
import { type BingoForecast, type GameLength, totalLength } from "./game-length.ts";

/** One stage's forecast. Its calls count from the start of the game. */
export interface StageForecast extends BingoForecast {
  /** The pattern's title. */
  title: string;
}

/** How long one game of an evening lasts: until all its stages are won. */
export interface GameForecast extends GameLength {
  stages: StageForecast[];
  /** The letters whose balls are not called. */
  passedOver: BingoLetter[];
}

/** The calls of a whole evening, and of each of its games. */
export interface EveningForecast extends GameLength {
  balls: BallCount;
  cards: number;
  games: GameForecast[];
}

/** The settings that a forecast depends on. */
export type ForecastSettings = Pick<EveningSettings, "balls" | "list" | "cage" | "games">;

/** Always the same, so that an evening's figures change only when its settings do. */
const SEED = "forecast";

/** How many cards each game of an evening is played on; `null` if none are listed. */
export function cardsInPlay(settings: Pick<EveningSettings, "set" | "balls" | "bookPages" | "cards">): number | null {
  return cardsOfGame(settings, settings.cards, 1).length || null;
}

/** The room that an evening's forecast is for: the cards in play or, if none are listed, the usual number. */
export function roomSize(settings: Pick<EveningSettings, "set" | "balls" | "list" | "bookPages" | "cards">): number {
  return cardsInPlay(settings) ?? variantOf(settings).usualRoom;
}

/** {@link eveningForecast} game by game, for a page that shows progress. It yields how many games are done. */
export function* forecastGameByGame(settings: ForecastSettings, cards: number): Generator<number, EveningForecast> {
  const variant = variantOf(settings);
  const room = new Forecaster(variant, cards, SEED);
  const games: GameForecast[] = [];
  for (const game of settings.games) {
    const patterns = game.stages.map(({ pattern }) => patternIn(variant, pattern));
    const passedOver = game.passOver && !settings.cage ? unusedLetters(patterns) : [];
    const stages = patterns.map((pattern) => ({ ...room.forecast(pattern, passedOver), title: pattern.title }));
    const { exact, meanCalls, wonBy } = lengthOfStages(room, patterns, passedOver);
    yield games.push({ exact, meanCalls, wonBy, stages, passedOver });
  }
  return { ...totalLength(games), balls: settings.balls, cards, games };
}

/**
 * Forecasts an evening. It takes up to a tenth of a second for each different pattern, and a few seconds for the
 * largest 90-ball rooms, which a page should spend in a worker.
 * @param cards The cards in each game, as {@link roomSize} gives them or as the host expects.
 * @throws `RangeError` for a bad pattern, or unless there are 1 to 100,000 cards.
 */
export function eveningForecast(settings: ForecastSettings, cards: number): EveningForecast {
  const steps = forecastGameByGame(settings, cards);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
