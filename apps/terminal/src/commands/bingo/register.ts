import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { type CommonFlags, JSON_FLAG, SEED_FLAG } from "../flags.ts";

/** The flags of `bingo` and `bingo calls`. */
export interface BingoFlags extends CommonFlags {
  word?: string;
  balls?: string;
}

const WORD_FLAG = ["--word <text>", "the lucky word, which changes the whole order"] as const;
const BALLS_FLAG = ["--balls <count>", "75 or 90 (default: 75)"] as const;

/** Adds `bingo` and its subcommands. */
export function registerBingo(program: Command): void {
  const bingo = program
    .command("bingo")
    .description("Bingo: call balls onto a flashboard")
    .option(...BALLS_FLAG)
    .option(...SEED_FLAG)
    .option(...WORD_FLAG)
    .action(async (flags: BingoFlags) => (await import("./caller.ts")).callBingo(flags));
  withExamples(bingo, "fairdraw bingo", "fairdraw bingo --balls 90 --plain");

  const calls = bingo
    .command("calls")
    .description("The whole order of the balls for a seed")
    .option(...BALLS_FLAG)
    .option(...SEED_FLAG)
    .option(...WORD_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: BingoFlags) => (await import("./calls.ts")).printCalls(flags));
  withExamples(calls, "fairdraw bingo calls --seed friday --word clover");
}
