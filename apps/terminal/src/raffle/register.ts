import { withExamples } from "@fairdraw/cli";
import { type Command, Option } from "commander";
import type { SaveFlags } from "../saving/record-saver.ts";
import { type CommonFlags, FORCE_FLAG, JSON_FLAG, LANGUAGE_FLAG, SEED_FLAG } from "../shell/flags.ts";

/** The flags of `raffle` and its subcommands. */
export interface RaffleFlags extends CommonFlags, SaveFlags {
  tickets?: string;
  once?: boolean;
  word?: string;
  winners?: string;
  prize?: string[];
  title?: string;
  language?: string;
  price?: string;
  takings?: string;
  currency?: string;
  site?: string;
  resume?: string;
  out?: string;
  raffle?: string;
  paper?: string;
}

function addPrize(prize: string, earlier: string[] = []): string[] {
  return [...earlier, prize];
}

function commandWithEntries(parent: Command, name: string): Command {
  return parent
    .command(name)
    .argument("[file]", "a name a line, or CSV with names and counts; - for standard input")
    .option("--tickets <ranges>", 'numbered tickets in place of a file, such as "Blue 1-250, Red 7"')
    .option("--once", "a person can win only once")
    .option("--word <text>", "the lucky word, which changes the whole draw")
    .option(...SEED_FLAG);
}

/** Adds `raffle` and its subcommands. */
export function registerRaffle(program: Command): void {
  const raffle = commandWithEntries(program, "raffle")
    .description("Run a sealed raffle, prize by prize")
    .option("--prize <text>", "a few words, or a share such as 50%; repeat it, in the order of drawing", addPrize)
    .option("--title <text>", "the raffle's name")
    .option(...LANGUAGE_FLAG)
    .option("--price <amount>", "of a ticket, to work out a share of the takings")
    .option("--takings <amount>", "what the tickets brought, if not their number times the price")
    .option("--currency <code>", "of a share (default: USD)")
    .option("--site <url>", "the Fairdraw site that the proof link opens")
    .option("--save <file>", "save each move here (default: your data folder)")
    .addOption(new Option("--resume <file>", "go on with a saved raffle").conflicts("save"))
    .option(...FORCE_FLAG)
    .action(async (file: string | undefined, flags: RaffleFlags) =>
      (await import("./run-raffle.ts")).runRaffle(file, flags),
    );
  withExamples(
    raffle,
    "fairdraw raffle",
    "fairdraw raffle entrants.csv --once --prize Hamper --prize Wine --save spring.json",
    'fairdraw raffle --tickets "Blue 1-40, Blue 45-250" --price 2 --prize 50/50',
    "fairdraw raffle --resume spring.json --plain",
  );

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

  const certificate = raffle
    .command("certificate")
    .description("A finished raffle's certificate, as a PDF")
    .argument("<file>", "a saved raffle, or an evening that has one")
    .option("--out <file>", "the .pdf file to write")
    .option("--raffle <number>", "which of an evening's raffles, if it has several")
    .option("--paper <size>", "a4 or letter (default: a4)")
    .option(...FORCE_FLAG)
    .action(async (file: string, flags: RaffleFlags) =>
      (await import("./certificate.ts")).printCertificate(file, flags),
    );
  withExamples(certificate, "fairdraw raffle certificate spring.json --out certificate.pdf");
}
