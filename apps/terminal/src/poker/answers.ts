import { note, print, printJson } from "@fairdraw/cli";
import { attempt, InputError, parseWholeNumber } from "@fairdraw/core/base";
import { findOdds, pokerDeal, readHoldemCards, readShowdown, showdown, unequalHands } from "@fairdraw/core/poker";
import { HAND_COUNT, parseCards, seededHands } from "@fairdraw/core/poker/deck";
import { quote, say } from "@fairdraw/core/words";
import { recordSaver } from "../saving/record-saver.ts";
import { required } from "../shell/flags.ts";
import { chooseSeed, tellFreshSeed } from "../shell/seed.ts";
import { dealLines, oddsLines, showdownLines } from "./lines.ts";
import type { PokerFlags } from "./register.ts";

/**
 * Refuses an argument that is one card. The shell has most likely split a hand or a board that lacks its quotes,
 * and `As Ks --board …` would otherwise be settled as two players.
 */
function refuseLooseCards(hands: readonly string[]): void {
  for (const hand of hands) {
    const cards = attempt(() => parseCards(hand));
    if (!cards.ok || cards.value.length !== 1) continue;
    const cure = 'Run the cards of a hand or the board together, as in AsKs, or put them in quotes, as in "As Ks".';
    throw new InputError(`${quote(hand)} is a single card, not a hand. ${cure}`);
  }
}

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
export function printShowdown(hands: string[], { board, json }: PokerFlags): void {
  refuseLooseCards(hands);
  const result = readShowdown({ hands, board });
  const warning = unequalHands(result);
  if (warning) note(say(warning));
  if (json) printJson(result);
  else print(...showdownLines(result));
}

/** Runs `poker odds`. */
export function printOdds(hands: string[], { board, dead, seed, json }: PokerFlags): void {
  refuseLooseCards(hands);
  const known = readHoldemCards({ hands, board, dead });
  const odds = findOdds(known, { seed });
  if (!json && odds.seed !== undefined) tellFreshSeed({ seed }, odds.seed);
  if (json) printJson(odds);
  else print(...oddsLines(known, odds));
}
