import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { type CommonFlags, JSON_FLAG, SEED_FLAG } from "../flags.ts";

/** The flags of `poker` and `poker deal`. */
export interface PokerFlags extends CommonFlags {
  hands?: string;
}

const HANDS_FLAG = ["--hands <count>", "how many players, from 1 to 10"] as const;

/** Adds `poker` and its subcommands. */
export function registerPoker(program: Command): void {
  const poker = program
    .command("poker")
    .description("Cards: mix, peek, draw and deal from one deck")
    .option(...HANDS_FLAG)
    .option(...SEED_FLAG)
    .action(async (flags: PokerFlags) => (await import("./table.ts")).playCards(flags));
  withExamples(poker, "fairdraw poker", 'echo "deal 3" | fairdraw poker --seed friday');

  const deal = poker
    .command("deal")
    .description("Deal five-card hands from a new deck")
    .option(...HANDS_FLAG)
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: PokerFlags) => (await import("./deal.ts")).printDeal(flags));
  withExamples(deal, "fairdraw poker deal --hands 4 --seed friday");
}
