import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { type CommonFlags, JSON_FLAG } from "../../shell/flags.ts";

/** The flags of `bingo forecast`. */
export interface ForecastFlags extends CommonFlags {
  pattern?: string;
  cards?: string;
  balls?: string;
  pace?: string;
  passOver?: boolean;
}

/** Adds `forecast` to the `bingo` command, which must be there already. */
export function registerBingoForecast(program: Command): void {
  const bingo = program.commands.find((command) => command.name() === "bingo") as Command;
  const forecast = bingo
    .command("forecast")
    .description("How long a game will take, and the chance of a tie")
    .option("--pattern <name>", "a name from bingo patterns, or a grid")
    .option("--cards <count>", "how many cards or tickets are in play")
    .option("--balls <count>", "75 or 90 (default: 75)")
    .option("--pace <seconds>", "the time from call to call (default: 8)")
    .option("--pass-over", "leave out the balls that the pattern cannot use")
    .option("--seed <text>", "repeats the simulation of a 90-ball room")
    .option(...JSON_FLAG)
    .action(async (flags: ForecastFlags) => (await import("./forecast.ts")).printForecast(flags));
  withExamples(
    forecast,
    "fairdraw bingo forecast --pattern line --cards 200",
    "fairdraw bingo forecast --balls 90 --pattern full-house --cards 600 --pace 5",
  );
}
