import { range } from "@fairdraw/core/base";
import { formatForecastChance, type GameLength, likelyCalls } from "@fairdraw/core/bingo/forecast";

/** With the lines around it, the chart fits 80×24. */
const MOST_ROWS = 14;
const BAR_WIDTH = 50;

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A bar for the chance that the game is over, at even steps through the calls on which it may well end. */
export function chartLines(length: GameLength, pace: number): string[] {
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
