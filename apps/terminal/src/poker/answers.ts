import { note, print, printJson } from "@fairdraw/cli";
import { parseWholeNumber } from "@fairdraw/core/base";
import { pokerDeal, readShowdown, showdown, unequalHands } from "@fairdraw/core/poker";
import { HAND_COUNT, seededHands } from "@fairdraw/core/poker/deck";
import { say } from "@fairdraw/core/words";
import { recordSaver } from "../saving/record-saver.ts";
import { required } from "../shell/flags.ts";
import { chooseSeed, tellFreshSeed } from "../shell/seed.ts";
import { dealLines, showdownLines } from "./lines.ts";
import { refuseLooseCards } from "./loose-cards.ts";
import type { PokerFlags } from "./register.ts";

/** Runs `poker deal`. */
export async function printDeal(flags: PokerFlags): Promise<void> {
  const hands = parseWholeNumber(required(flags.hands, "--hands", "4"), HAND_COUNT);
  const seed = chooseSeed(flags);
  (await recordSaver(flags))?.(({ pokerRecord }) => pokerRecord(seed, hands));
  if (flags.json) return printJson(pokerDeal(seed, hands));
  tellFreshSeed(flags, seed);
  print(...dealLines(showdown(seededHands(seed, hands))));
}

/** Runs `poker showdown`. */
export function printShowdown(hands: string[], { board, game, stakes, json }: PokerFlags): void {
  refuseLooseCards(hands);
  const result = readShowdown({ hands, board, game, stakes });
  const warning = unequalHands(result);
  if (warning) note(say(warning));
  if (json) printJson(result);
  else print(...showdownLines(result));
}
