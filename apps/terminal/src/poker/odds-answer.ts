import { note, Progress, print, printJson } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { type OddsQuestion, readTable } from "@fairdraw/core/poker/odds";
import { quote } from "@fairdraw/core/words";
import { chooseSeed, tellFreshSeed } from "../shell/seed.ts";
import { refuseLooseCards } from "./loose-cards.ts";
import { oddsLines } from "./odds-lines.ts";
import { oddsOnThreads } from "./odds-threads.ts";
import type { PokerFlags } from "./register.ts";

/** Runs `poker odds`. */
export async function printOdds(hands: string[], flags: PokerFlags): Promise<void> {
  const { board, dead, game, grid } = flags;
  refuseLooseCards(hands);
  const typed = { hands, board, dead, game };
  const table = readTable(typed);
  if (grid && table.game === "omaha") throw new InputError("The grid is for hold'em. Leave out --grid.");
  // The shell splits `QQ+, AKs` into two players unless it has quotes.
  const cutOff = hands.slice(0, -1).find((hand, seat) => table.ranges[seat] && hand.endsWith(","));
  if (cutOff)
    note(`${quote(cutOff)} ends in a comma, but what follows is another player. Put a range with spaces in quotes.`);
  const counting = flags.exact ? "always" : "released";
  const question: OddsQuestion = { typed, counting, seed: chooseSeed(flags), startingHands: grid };

  const progress = new Progress(flags.plain);
  const show = (done: number): void => progress.show(`${Math.floor(100 * done)}% done. Ctrl-C cancels.`, done);
  const odds = await oddsOnThreads(question, show).finally(() => progress.clear());
  if (flags.json) return printJson(odds);
  if (odds.seed !== undefined) tellFreshSeed(flags, odds.seed);
  print(...oddsLines(table, odds));
}
