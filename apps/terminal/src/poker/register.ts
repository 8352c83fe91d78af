import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import type { SaveFlags } from "../saving/record-saver.ts";
import { type CommonFlags, FORCE_FLAG, JSON_FLAG, SAVE_FLAG, SEED_FLAG } from "../shell/flags.ts";

/** The flags of `poker` and its subcommands. */
export interface PokerFlags extends CommonFlags, SaveFlags {
  hands?: string;
  board?: string;
  dead?: string;
  game?: string;
  stakes?: string;
  exact?: boolean;
  grid?: boolean;
}

const HANDS_FLAG = ["--hands <count>", "how many players, from 1 to 10"] as const;
const BOARD_FLAG = ["--board <cards>", "up to five cards that all players share"] as const;
const GAME_FLAG = ["--game <name>", "holdem (the default) or omaha"] as const;

/** Adds `poker` and its subcommands. */
export function registerPoker(program: Command): void {
  const poker = program
    .command("poker")
    .description("Poker: deal from one deck, settle a showdown and its pots, find the odds")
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
    .description("Name each hand, pick the winners and settle the pots")
    .argument("<hand...>", 'each player\'s cards, run together or in quotes: AsKs or "10h Jh"; or fold')
    .option(...BOARD_FLAG)
    .option(...GAME_FLAG)
    .option("--stakes <chips>", "what each player put in, such as 100,50,100")
    .option(...JSON_FLAG)
    .action(async (hands: string[], flags: PokerFlags) => (await import("./answers.ts")).printShowdown(hands, flags));
  withExamples(
    showdown,
    'fairdraw poker showdown "Ad 2s 3c 4h 5d" "2h 3d 4s 5c 6h"',
    'fairdraw poker showdown AcQd AdJh --board "As 9d 7c 4h 2s"',
    "fairdraw poker showdown AsAh KsKh fold --board 2c7d9hJs3c --stakes 50,100,80",
  );

  const odds = poker
    .command("odds")
    .description("Find each hand's chances in Texas hold'em or Omaha")
    .argument("<hand...>", "2 to 10 hands, each cards such as AsKs, a range such as QQ+,AKs, or random")
    .option(...BOARD_FLAG)
    .option("--dead <cards>", "cards that were seen and cannot come")
    .option(...GAME_FLAG)
    .option("--exact", "count every deal, however long it takes")
    .option("--grid", "add each range's equity by starting hand")
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(async (hands: string[], flags: PokerFlags) => (await import("./odds-answer.ts")).printOdds(hands, flags));
  withExamples(
    odds,
    'fairdraw poker odds AsKs QhQd --board "2s 7s 9d"',
    "fairdraw poker odds AsAh random random --seed friday",
    'fairdraw poker odds "QQ+, AKs, JJ:0.5" 15% --grid',
    "fairdraw poker odds AsAhKsQd 9c8c7d6d --game omaha",
  );
}
