import { countOf, formatCount } from "../words/index.ts";
import type { Verdict } from "./report.ts";

/** Each verdict as a heading. */
export const VERDICT_NAMES: Record<Verdict, string> = { pass: "Pass", fail: "Fail", inconclusive: "Inconclusive" };

const FIRST_ORDINALS = ["first", "second", "third"];

/** A place, counted from 0, as in `first` and `22nd`. */
export function ordinal(place: number): string {
  const number = place + 1;
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return FIRST_ORDINALS[place] ?? `${number}${(!isTeen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

/** An expected count, with no more digits than it deserves. */
export function roughly(count: number): string {
  if (count < 0.001) return "none";
  return count < 10 ? String(Number(count.toPrecision(2))) : formatCount(Math.round(count));
}

/** How a count misses its mark, as in `31% too often (252 times, against 192 expected)`. */
export function tooOften(count: number, expected: number): string {
  const ratio = count / expected;
  const counts = `(${countOf(count, "time")}, against ${roughly(expected)} expected)`;
  if (count === 0) return `not once, against ${roughly(expected)} times expected`;
  if (ratio >= 3) return `${roughly(ratio)} times as often as it should ${counts}`;
  return `${Number((100 * Math.abs(ratio - 1)).toPrecision(2))}% too ${ratio > 1 ? "often" : "seldom"} ${counts}`;
}

/** An average beside the fair one, with enough decimals to tell them apart. */
export function onAverage(found: number, fair: number): string {
  const decimals = Math.min(6, Math.max(1, 1 - Math.floor(Math.log10(Math.abs(found - fair)))));
  return `${found.toFixed(decimals)} on average, against ${fair.toFixed(decimals)} expected`;
}

/** A p-value as reports show it. */
export function formatP(p: number): string {
  if (p < 1e-300) return "< 1e-300";
  return p < 0.001 ? p.toExponential(1) : p.toFixed(3);
}

/** A phrase as a sentence of its own. */
export function asSentence(phrase: string): string {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}${phrase.endsWith(".") ? "" : "."}`;
}
