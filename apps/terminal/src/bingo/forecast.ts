import { note, print, printJson } from "@fairdraw/cli";
import { parseWholeNumber } from "@fairdraw/core/base";
import { CARD_COUNT, patternIn } from "@fairdraw/core/bingo/cards";
import { DEFAULT_PACE, PACE } from "@fairdraw/core/bingo/evening";
import {
  bingoForecast,
  describeForecastMethod,
  describeLength,
  describeMean,
  formatForecastChance,
  minutesOf,
} from "@fairdraw/core/bingo/forecast";
import { parseVariant } from "@fairdraw/core/bingo/variants";
import { countOf, printable } from "@fairdraw/core/words";
import { required } from "../shell/flags.ts";
import type { BingoFlags } from "./register.ts";
import { chartLines } from "./text/chart.ts";

/** Runs `bingo forecast`. */
export function printForecast(flags: BingoFlags): void {
  const { seed, passOver } = flags;
  const variant = parseVariant(flags.balls);
  const { balls, noun } = variant;
  const pattern = patternIn(variant, required(flags.pattern, "--pattern", "line"));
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
    `${printable(pattern.title)}: ${countOf(cards, noun)}, ${balls} balls${passed}`,
    describeLength(forecast),
    describeMean(forecast, pace),
    `Chance of a tie: ${formatForecastChance(forecast.tieChance, forecast)}`,
    "",
    ...chartLines(forecast, pace),
    "",
    describeForecastMethod(forecast),
  );
}
