import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { type CommonFlags, FORCE_FLAG, JSON_FLAG, SEED_FLAG } from "../shell/flags.ts";

/** The flags of `bag challenges`. */
export interface ChallengeFlags extends CommonFlags {
  level?: string;
  out?: string;
  paper?: string;
  force?: boolean;
}

/** Adds `bag` and its subcommand. */
export function registerBag(program: Command): void {
  const bag = program
    .command("bag")
    .description("Money bag: add, compare, pour and spend coins")
    .action(async (flags: CommonFlags) => (await import("./bags.ts")).openBags(flags));
  withExamples(bag, "fairdraw bag", "echo help | fairdraw bag", 'echo "add A 1 2 3 4" | fairdraw bag');

  const challenges = bag
    .command("challenges")
    .description("Ten coin challenges, or their worksheet")
    .option("--level <number>", "1 make an amount, 2 use the fewest coins, 3 give the change (default: 1)")
    .option(...SEED_FLAG)
    .option("--out <file>", "write the worksheet and its answers to this .pdf file")
    .option("--paper <size>", "a4 or letter (default: a4)")
    .option(...FORCE_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: ChallengeFlags) => (await import("./challenges.ts")).openChallenges(flags));
  withExamples(
    challenges,
    "fairdraw bag challenges",
    "fairdraw bag challenges --level 3 --seed monday --out change.pdf",
  );
}
