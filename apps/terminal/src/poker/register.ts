import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { type CommonFlags, FORCE_FLAG, JSON_FLAG, SAVE_FLAG, type SaveFlags, SEED_FLAG } from "../shell/flags.ts";

/** The flags of `poker` and its subcommands. */
export interface PokerFlags extends CommonFlags, SaveFlags {
  hands?: string;
  board?: string;
  dead?: string;
}

const HANDS_FLAG = ["--hands <count>", "how many players, from 1 to 10"] as const;
const BOARD_FLAG = ["--board <cards>", "up to five cards that all players share"] as const;

/** Adds `poker` and its subcommands. */
export function registerPoker(program: Command): void {
  const poker = program
    .command("poker")
    .description("Cards: deal from one deck, settle a showdown, find hold'em odds")
    .option(...HANDS_FLAG)
    .option(...SEED_FLAG)
    .action(async (flags: PokerFlags) => (await import("./play.ts")).playCards(flags));
  withExamples(poker, "fairdraw poker", 'echo "deal 3" | fairdraw poker --seed friday');

  const deal = poker
    .command("deal")
    .description("Deal five-card hands from a new deck, and show who wins")
    .option(...HANDS_FLAG)
    .option(...SEED_FLAG)
    .option(...SAVE_FLAG)
    .option(...FORCE_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: PokerFlags) => (await import("./answers.ts")).printDeal(flags));
  withExamples(deal, "fairdraw poker deal --hands 4 --seed friday");

  const showdown = poker
    .command("showdown")
    .description("Name each hand and pick the winners")
    .argument("<hand...>", 'each player\'s cards, run together or in quotes: AsKs or "10h Jh"')
    .option(...BOARD_FLAG)
    .option(...JSON_FLAG)
    .action(async (hands: string[], flags: PokerFlags) => (await import("./answers.ts")).printShowdown(hands, flags));
  withExamples(
    showdown,
    'fairdraw poker showdown "Ad 2s 3c 4h 5d" "2h 3d 4s 5c 6h"',
    'fairdraw poker showdown AcQd AdJh --board "As 9d 7c 4h 2s"',
  );

  const odds = poker
    .command("odds")
    .description("Find each hand's chances in Texas hold'em")
    .argument("<hand...>", "2 to 10 hands, each two cards such as AsKs, or random")
    .option(...BOARD_FLAG)
    .option("--dead <cards>", "cards that were seen and cannot come")
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(async (hands: string[], flags: PokerFlags) => (await import("./answers.ts")).printOdds(hands, flags));
  withExamples(
    odds,
    'fairdraw poker odds AsKs QhQd --board "2s 7s 9d"',
    "fairdraw poker odds AsAh random random --seed friday",
  );
}
