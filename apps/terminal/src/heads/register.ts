import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import type { SaveFlags } from "../saving/record-saver.ts";
import { type CommonFlags, FORCE_FLAG, JSON_FLAG, SAVE_FLAG, SEED_FLAG } from "../shell/flags.ts";

/** The flags of `heads` and its subcommands. */
export interface HeadsFlags extends CommonFlags, SaveFlags {
  capacity?: string;
  initial?: string;
  rounds?: string;
}

function withSettings(command: Command): Command {
  return command
    .option("--capacity <count>", "pieces that fit in the piggy bank, 1 to 10,000")
    .option("--initial <count>", "pieces it starts each round with, 1 to the capacity")
    .option("--rounds <count>", "turns, of both players together, 1 to 1,000");
}

/** Adds `heads` and its subcommands. */
export function registerHeads(program: Command): void {
  const heads = withSettings(program.command("heads"))
    .description("Count Heads: empty a piggy bank against the computer")
    .option(...SEED_FLAG)
    .option(...SAVE_FLAG)
    .option(...FORCE_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: HeadsFlags) => (await import("./play.ts")).playHeads(flags));
  withExamples(heads, "fairdraw heads", "fairdraw heads --capacity 10 --initial 9 --rounds 2 --seed piggy --plain");

  const lesson = withSettings(heads.command("lesson"))
    .description("For a class: two teams vote, then a chart grows beside the exact odds")
    .argument("[team]", "one team's name")
    .argument("[other]", "the other team's name")
    .option(...SEED_FLAG)
    .action(async (team: string | undefined, other: string | undefined, flags: HeadsFlags) =>
      (await import("./lesson.ts")).openLesson(team, other, flags),
    );
  withExamples(lesson, "fairdraw heads lesson Owls Foxes", 'echo "play 100" | fairdraw heads lesson --seed class');

  const odds = withSettings(heads.command("odds"))
    .description("The exact chances of going first or second")
    .option(...JSON_FLAG)
    .action(async (flags: HeadsFlags) => (await import("./play.ts")).printOdds(flags));
  withExamples(odds, "fairdraw heads odds --capacity 10 --initial 6 --rounds 3");
}
