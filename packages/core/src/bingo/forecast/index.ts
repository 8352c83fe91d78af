export { bingoForecast, type ForecastOptions } from "./bingo-forecast.ts";
export {
  cardsInPlay,
  type EveningForecast,
  eveningForecast,
  type ForecastSettings,
  forecastGameByGame,
  type GameForecast,
  roomSize,
} from "./evening-forecast.ts";
export {
  describeEvening,
  describeForecastMethod,
  describeLength,
  describeMean,
  formatForecastChance,
} from "./forecast-words.ts";
export { type BingoForecast, callByWhich, endsOn, type GameLength, likelyCalls, minutesOf } from "./game-length.ts";
export { shortListWarnings, tieWarning } from "./short-list.ts";
