import { formatChance, say } from "../../words/index.ts";
import { variantOf } from "../variants/index.ts";
import type { EveningForecast } from "./evening-forecast.ts";
import { type BingoForecast, callByWhich, type GameLength, minutesOf } from "./game-length.ts";

/** A forecast's chance as a percentage. A simulation shows no decimals, and is never taken for a certainty. */
export function formatForecastChance(chance: number, { exact }: GameLength): string {
  return exact ? formatChance(chance) : formatChance(Math.min(Math.max(chance, 0.001), 0.999), 0);
}

/** The one-line reading: `Half of games end by call 14, and 9 in 10 by call 18.` */
export function describeLength(length: GameLength): string {
  return say({ code: "games-end-by", half: callByWhich(length, 0.5), most: callByWhich(length, 0.9) });
}

/** The mean calls and their time, at a pace in seconds a call. */
export function describeMean({ meanCalls }: GameLength, pace: number): string {
  return say({ code: "mean-length", calls: meanCalls, minutes: minutesOf(meanCalls, pace), pace });
}

/** A sentence on how a forecast was found, and how far to trust it. */
export function describeForecastMethod({ games, error = 0, meanError = 0 }: BingoForecast): string {
  return say(
    games === undefined ? { code: "forecast-exact" } : { code: "forecast-simulated", games, error, meanError },
  );
}

/** An evening's sum in a sentence or two, at a pace in seconds a call. */
export function describeEvening(evening: EveningForecast, pace: number): string {
  const [mean, most] = [evening.meanCalls, callByWhich(evening, 0.9)].map((calls) => minutesOf(calls, pace));
  const { games, cards } = evening;
  return say({ code: "evening-length", games: games.length, cards, noun: variantOf(evening).noun, mean, most });
}
