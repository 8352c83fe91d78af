import { countOf } from "./phrases.ts";

/** A time as a host would say it: `40 seconds`, `2.5 minutes`, `25 minutes` or `1 hour 5 minutes`. */
export function formatMinutes(minutes: number): string {
  if (Math.round(60 * minutes) < 60) return countOf(Math.round(60 * minutes), "second");
  const rounded = minutes < 10 ? Math.round(10 * minutes) / 10 : Math.round(minutes);
  if (rounded < 60) return countOf(rounded, "minute");
  const hours = countOf(Math.floor(rounded / 60), "hour");
  return rounded % 60 === 0 ? hours : `${hours} ${countOf(rounded % 60, "minute")}`;
}

/** How long games of bingo take. */
export const FORECAST = {
  "games-end-by": (it: { half: number; most: number }): string =>
    it.half === it.most
      ? `At least 9 games in 10 end by call ${it.most}.`
      : `Half of games end by call ${it.half}, and 9 in 10 by call ${it.most}.`,
  "mean-length": (it: { calls: number; minutes: number; pace: number }): string =>
    `On average ${it.calls.toFixed(1)} calls: ${formatMinutes(it.minutes)} at ${countOf(it.pace, "second")} a call.`,
  "forecast-exact": "Exact: every possible draw is counted.",
  "forecast-simulated": (it: { games: number; error: number; meanError: number }): string =>
    `Simulated: ${countOf(it.games, "game")}, good to ±${(100 * it.error).toFixed(1)} points ` +
    `and ±${Math.max(0.01, it.meanError).toFixed(2)} calls 19 times in 20.`,
  "evening-length": (it: { games: number; cards: number; noun: string; mean: number; most: number }): string =>
    `${countOf(it.games, "game")} on ${countOf(it.cards, it.noun)}: about ${formatMinutes(it.mean)} of calling, ` +
    `and 9 times in 10 at most ${formatMinutes(it.most)}.`,
};
