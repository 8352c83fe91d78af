import { print, printJson } from "@fairdraw/cli";
import { readShowdown } from "@fairdraw/core/poker";
import { showdownLines } from "./lines.ts";
import { refuseLooseCards } from "./loose-cards.ts";
import type { PokerFlags } from "./register.ts";

/** Runs `poker showdown`. */
export function printShowdown(hands: string[], { board, json }: PokerFlags): void {
  refuseLooseCards(hands);
  const result = readShowdown({ hands, board });
  if (json) printJson(result);
  else print(...showdownLines(result));
}
