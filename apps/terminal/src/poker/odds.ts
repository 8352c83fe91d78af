import { note, print, printJson } from "@fairdraw/cli";
import { findOdds, readHoldemCards } from "@fairdraw/core/poker";
import { oddsLines } from "./lines.ts";
import { refuseLooseCards } from "./loose-cards.ts";
import type { PokerFlags } from "./register.ts";

/** Runs `poker odds`. */
export function printOdds(hands: string[], { board, dead, seed, json }: PokerFlags): void {
  refuseLooseCards(hands);
  const known = readHoldemCards({ hands, board, dead });
  const odds = findOdds(known, { seed });
  if (!json && !odds.exact && seed === undefined) note(`Seed: ${odds.seed}`);
  if (json) printJson(odds);
  else print(...oddsLines(known, odds));
}
