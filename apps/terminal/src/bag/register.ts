import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import type { CommonFlags } from "../shell/flags.ts";

/** Adds `bag`. */
export function registerBag(program: Command): void {
  const bag = program
    .command("bag")
    .description("Money bag: add, compare, pour and spend coins")
    .action(async (flags: CommonFlags) => (await import("./bags.ts")).openBags(flags));
  withExamples(bag, "fairdraw bag", "echo help | fairdraw bag", 'echo "add A 1 2 3 4" | fairdraw bag');
}
