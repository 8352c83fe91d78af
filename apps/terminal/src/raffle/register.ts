import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { type CommonFlags, JSON_FLAG, type SaveFlags, SEED_FLAG } from "../shell/flags.ts";

/** The flags of `raffle` and `raffle draw`. */
export interface RaffleFlags extends CommonFlags, SaveFlags {
  tickets?: string;
  unsold?: string;
  once?: boolean;
  word?: string;
  winners?: string;
  prize?: string[];
  title?: string;
  price?: string;
  takings?: string;
  currency?: string;
  site?: string;
  resume?: string;
}

function commandWithEntries(parent: Command, name: string): Command {
  return parent
    .command(name)
    .argument("[file]", "a name a line, or CSV with names and counts; - for standard input")
    .option("--tickets <ranges>", 'numbered tickets in place of a file, such as "Blue 1-250, Red 7"')
    .option("--unsold <ranges>", "tickets to strike out of those")
    .option("--once", "a person can win only once")
    .option("--word <text>", "the lucky word, which changes the whole draw")
    .option(...SEED_FLAG);
}

/** Adds `raffle` and `raffle draw`. */
export function registerRaffle(program: Command): void {
  const raffle = commandWithEntries(program, "raffle").description("Run a sealed raffle, prize by prize");

  const draw = commandWithEntries(raffle, "draw")
    .description("Draw a raffle's winners at once")
    .option("--winners <count>", "how many, from 1 to 1,000")
    .option(...JSON_FLAG)
    .action(async (file: string | undefined, flags: RaffleFlags) =>
      (await import("./draw-at-once.ts")).drawAtOnce(file, flags),
    );
  withExamples(
    draw,
    'fairdraw raffle draw --tickets "Blue 1-250, Red 301-420" --winners 3',
    "fairdraw raffle draw entrants.csv --winners 5 --once --word clover",
  );
}
