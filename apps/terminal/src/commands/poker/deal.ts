import { print, printJson } from "@fairdraw/cli";
import { HAND_COUNT, seededHands } from "@fairdraw/core/cards";
import { parseWholeNumber } from "@fairdraw/core/input";
import { pokerDeal } from "@fairdraw/core/poker";
import { required } from "../flags.ts";
import { chooseAndTellSeed, chooseSeed } from "../seed.ts";
import { dealLines } from "./lines.ts";
import type { PokerFlags } from "./register.ts";

/** Runs `poker deal`. */
export function printDeal(flags: PokerFlags): void {
  const hands = parseWholeNumber(required(flags.hands, "--hands", "4"), HAND_COUNT);
  if (flags.json) printJson(pokerDeal(chooseSeed(flags), hands));
  else print(...dealLines(seededHands(chooseAndTellSeed(flags), hands)));
}
