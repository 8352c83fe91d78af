import { note, print, printJson } from "@fairdraw/cli";
import { parseWholeNumber } from "@fairdraw/core/base";
import { CARD_COUNT, cardNoun, parseBallCount, parsePattern } from "@fairdraw/core/bingo/cards";
import { DEFAULT_PACE, PACE } from "@fairdraw/core/bingo/evening";
import {
  bingoForecast,
  describeForecastMethod,
  describeLength,
  describeMean,
  formatForecastChance,
  minutesOf,
} from "@fairdraw/core/bingo/forecast";
import { countOf, printable } from "@fairdraw/core/words";
import { required } from "../../shell/flags.ts";
import { chartLines } from "./chart.ts";
import type { ForecastFlags } from "./register.ts";

/** Runs `bingo forecast`. */
export function printForecast(flags: ForecastFlags): void {
  const { seed, passOver } = flags;
  const balls = parseBallCount(flags.balls ?? "75");
  const pattern = parsePattern(required(flags.pattern, "--pattern", "line"), balls);
  const cards = parseWholeNumber(required(flags.cards, "--cards", "200"), CARD_COUNT);
  const pace = flags.pace === undefined ? DEFAULT_PACE : parseWholeNumber(flags.pace, PACE);
  const forecast = bingoForecast(pattern.name, cards, { balls, passOver, seed });
  if (flags.json) {
    printJson({ ...forecast, pace, meanMinutes: minutesOf(forecast.meanCalls, pace) });
    return;
  }
  if (!forecast.exact && seed === undefined) note(`Seed: ${forecast.seed}`);
  const inGame = forecast.wonBy.length - 1;
  const passed = inGame < balls ? `, of which ${balls - inGame} are passed over` : "";
  print(
    `${printable(pattern.title)}: ${countOf(cards, cardNoun(balls))}, ${balls} balls${passed}`,
    describeLength(forecast),
    describeMean(forecast, pace),
    `Chance of a tie: ${formatForecastChance(forecast.tieChance, forecast)}`,
    "",
    ...chartLines(forecast, pace),
    "",
    describeForecastMethod(forecast),
  );
}
