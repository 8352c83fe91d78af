import { countOf, formatChance } from "../../words/index.ts";
import { variantOf } from "../variants/index.ts";
import type { EveningForecast } from "./evening-forecast.ts";
import { type BingoForecast, callByWhich, type GameLength, minutesOf } from "./game-length.ts";

/** A time as a host would say it: `40 seconds`, `2.5 minutes`, `25 minutes` or `1 hour 5 minutes`. */
export function formatMinutes(minutes: number): string {
  if (Math.round(60 * minutes) < 60) return countOf(Math.round(60 * minutes), "second");
  const rounded = minutes < 10 ? Math.round(10 * minutes) / 10 : Math.round(minutes);
  if (rounded < 60) return countOf(rounded, "minute");
  const hours = countOf(Math.floor(rounded / 60), "hour");
  return rounded % 60 === 0 ? hours : `${hours} ${countOf(rounded % 60, "minute")}`;
}

/** A forecast's chance as a percentage. A simulation shows no decimals, and is never taken for a certainty. */
export function formatForecastChance(chance: number, { exact }: GameLength): string {
  return exact ? formatChance(chance) : formatChance(Math.min(Math.max(chance, 0.001), 0.999), 0);
}

/** The one-line reading: `Half of games end by call 14, and 9 in 10 by call 18.` */
export function describeLength(length: GameLength): string {
  const [half, most] = [callByWhich(length, 0.5), callByWhich(length, 0.9)];
  if (half === most) return `At least 9 games in 10 end by call ${most}.`;
  return `Half of games end by call ${half}, and 9 in 10 by call ${most}.`;
}

/** The mean calls and their time, at a pace in seconds a call. */
export function describeMean({ meanCalls }: GameLength, pace: number): string {
  const time = formatMinutes(minutesOf(meanCalls, pace));
  return `On average ${meanCalls.toFixed(1)} calls: ${time} at ${countOf(pace, "second")} a call.`;
}

/** A sentence on how a forecast was found, and how far to trust it. */
export function describeForecastMethod({ games, error = 0, meanError = 0 }: BingoForecast): string {
  if (games === undefined) return "Exact: every possible draw is counted.";
  const margins = `±${(100 * error).toFixed(1)} points and ±${Math.max(0.01, meanError).toFixed(2)} calls`;
  return `Simulated: ${countOf(games, "game")}, good to ${margins} 19 times in 20.`;
}

/** An evening's sum in a sentence or two, at a pace in seconds a call. */
export function describeEvening(evening: EveningForecast, pace: number): string {
  const [mean, most] = [evening.meanCalls, callByWhich(evening, 0.9)].map((calls) =>
    formatMinutes(minutesOf(calls, pace)),
  );
  const cards = countOf(evening.cards, variantOf(evening).noun);
  const games = `${countOf(evening.games.length, "game")} on ${cards}`;
  return `${games}: about ${mean} of calling, and 9 times in 10 at most ${most}.`;
}
