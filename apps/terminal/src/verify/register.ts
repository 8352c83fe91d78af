import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { type CommonFlags, JSON_FLAG } from "../shell/flags.ts";

/** Adds `verify`. */
export function registerVerify(program: Command): void {
  const verify = program
    .command("verify")
    .description("Replay a record or a proof link, and say whether it holds")
    .argument("<file>", "a record of bingo, a raffle, Count Heads or poker, or a proof link in quotes")
    .option(...JSON_FLAG)
    .action(async (file: string, flags: CommonFlags) => (await import("./verify.ts")).verify(file, flags));
  withExamples(verify, "fairdraw verify friday.json");
}
