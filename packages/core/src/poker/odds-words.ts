import { countOf, formatChance } from "../words/index.ts";
import type { HoldemOdds } from "./holdem-odds.ts";
import type { Outs } from "./outs.ts";

/** A chance among some odds as a percentage. A sample shows fewer digits, and is never taken for a certainty. */
export function formatOddsChance(chance: number, { exact, deals }: HoldemOdds): string {
  return exact ? formatChance(chance, 2) : formatChance(Math.min(Math.max(chance, 1 / deals), 1 - 1 / deals), 1);
}

/** A sentence on how some odds were found, and how far to trust them. */
export function describeMethod({ exact, deals, error = 0 }: HoldemOdds): string {
  if (exact) return deals === 1 ? "Exact: all the cards are out." : `Exact: all ${countOf(deals, "deal")} counted.`;
  return `Simulated: ${countOf(deals, "random deal")}, good to ±${(100 * error).toFixed(1)} points 19 times in 20.`;
}

/** A hand's standing in a few words, such as `Behind now, 15 outs`. */
export function describeOuts({ standing, toLead, toTie }: Outs): string {
  if (standing === "ahead") return "Ahead now";
  const outs = toLead.length === 0 ? "no outs" : countOf(toLead.length, "out");
  const ties = toTie.length === 0 ? "" : `, ${toTie.length} to tie`;
  return `${standing === "level" ? "Level" : "Behind"} now, ${outs}${ties}`;
}
