import { range, sum } from "../base/index.ts";
import { say } from "../words/index.ts";
import { normalTail } from "./tails.ts";

/** How often one outcome came. */
export interface CountBar {
  name: string;
  count: number;
  expected: number;
  /** Luck keeps all the counts between their `low` and `high` about 19 times in 20. */
  low: number;
  high: number;
}

/** How often each face of a die or side of a coin came, against what chance would give. */
export interface CountChart {
  title: string;
  bars: CountBar[];
}

const MOST_BARS = 40;

/** Which way a count lies outside what luck gives, if it does. */
export function outlierOf({ count, low, high }: CountBar): "high" | "low" | null {
  return count > high ? "high" : count < low ? "low" : null;
}

/** A chart's title, with how to read its picture. */
export function captionOf({ title }: CountChart): string {
  return `${title}. The line is the expected count, and luck seldom takes a bar outside the shaded range.`;
}

/** The bars that are farthest off, in their own order. */
export function farthestBars(bars: readonly CountBar[], most: number): CountBar[] {
  const off = ({ count, expected, high }: CountBar): number => Math.abs(count - expected) / (high - expected);
  const kept = new Set([...bars].sort((a, b) => off(b) - off(a)).slice(0, most));
  return bars.filter((bar) => kept.has(bar));
}

/**
 * Counts as a chart.
 * @param only The place in a row, from 0, or the outcome before, if the counts are of those alone.
 */
export function makeCountChart(
  names: readonly string[],
  chances: readonly number[],
  counts: readonly number[],
  only: { place?: number; after?: string } = {},
): CountChart {
  const total = sum(counts);
  // A coin's two counts are one figure.
  const looks = counts.length === 2 ? 1 : counts.length;
  const reach = (range(19, 60).find((tenths) => 2 * looks * normalTail(tenths / 10) <= 0.05) ?? 60) / 10;
  const bars = counts.map((count, i): CountBar => {
    const expected = total * chances[i];
    const spread = reach * Math.sqrt(expected * (1 - chances[i]));
    return { name: names[i], count, expected, low: Math.max(0, expected - spread), high: expected + spread };
  });
  const title = say({ code: "chart-title", ...only, shown: Math.min(MOST_BARS, bars.length), outcomes: bars.length });
  return { title, bars: farthestBars(bars, MOST_BARS) };
}
