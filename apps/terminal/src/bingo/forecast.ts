import { note, print, printJson } from "@fairdraw/cli";
import { parseWholeNumber, range } from "@fairdraw/core/base";
import { CARD_COUNT, patternIn } from "@fairdraw/core/bingo/cards";
import { DEFAULT_PACE, PACE } from "@fairdraw/core/bingo/evening";
import {
  bingoForecast,
  describeForecastMethod,
  describeLength,
  describeMean,
  formatForecastChance,
  type GameLength,
  likelyCalls,
  minutesOf,
  tieWarning,
} from "@fairdraw/core/bingo/forecast";
import { countOf, printable, say } from "@fairdraw/core/words";
import { required } from "../shell/flags.ts";
import { readVariant } from "./read-kind.ts";
import type { BingoFlags } from "./register.ts";

/** With the lines around it, the chart fits 80×24. */
const MOST_ROWS = 14;
const BAR_WIDTH = 50;

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A bar for the chance that the game is over, at even steps through the calls on which it may well end. */
function chartLines(length: GameLength, pace: number): string[] {
  const [first, last] = likelyCalls(length);
  const step = Math.ceil((last - first + 1) / MOST_ROWS);
  const calls = range(first, last).filter((call) => (last - call) % step === 0);
  const rows = calls.map((call) => {
    const chance = length.wonBy[call];
    const figures = [
      String(call).padStart(4),
      clock(call * pace).padStart(5),
      formatForecastChance(chance, length).padStart(6),
    ];
    return [...figures, "#".repeat(Math.round(BAR_WIDTH * chance))].join("  ").trimEnd();
  });
  return ["Call   Time  Chance that the game is over", ...rows];
}

/** Runs `bingo forecast`. */
export async function printForecast(flags: BingoFlags): Promise<void> {
  const { seed, passOver } = flags;
  const variant = await readVariant(flags);
  const { count: balls, noun, itemNoun } = variant;
  const pattern = patternIn(variant, required(flags.pattern, "--pattern", "line"));
  const cards = parseWholeNumber(required(flags.cards, "--cards", "200"), CARD_COUNT);
  const pace = flags.pace === undefined ? DEFAULT_PACE : parseWholeNumber(flags.pace, PACE);
  const forecast = bingoForecast(pattern.name, cards, { ...variant.kind, passOver, seed });
  const warning = tieWarning(variant, pattern, cards, forecast.tieChance);
  if (warning) note(`warning: ${say(warning)}`);
  if (flags.json) {
    printJson({ ...forecast, pace, meanMinutes: minutesOf(forecast.meanCalls, pace) });
    return;
  }
  if (!forecast.exact && seed === undefined) note(`Seed: ${forecast.seed}`);
  const inGame = forecast.wonBy.length - 1;
  const passed = inGame < balls ? `, of which ${balls - inGame} are passed over` : "";
  print(
    `${printable(pattern.title)}: ${countOf(cards, noun)}, ${countOf(balls, itemNoun)}${passed}`,
    describeLength(forecast),
    describeMean(forecast, pace),
    `Chance of a tie: ${formatForecastChance(forecast.tieChance, forecast)}`,
    "",
    ...chartLines(forecast, pace),
    "",
    describeForecastMethod(forecast),
  );
}
