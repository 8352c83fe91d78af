import { withExamples } from "@fairdraw/cli";
import { type Command, Option } from "commander";
import { type CommonFlags, FORCE_FLAG, JSON_FLAG, SEED_FLAG } from "../shell/flags.ts";

/** The flags of `bingo` and its subcommands. */
export interface BingoFlags extends CommonFlags {
  word?: string;
  balls?: string;
  set?: string;
  cards?: string;
  books?: string;
  pattern?: string;
  game?: string[];
  prize?: string;
  passOver?: boolean;
  cage?: boolean;
  title?: string;
  currency?: string;
  lateClaims?: boolean;
  pace?: string;
  site?: string;
  save?: string;
  resume?: string;
  force?: boolean;
  called?: string;
  out?: string;
}

const WORD_FLAG = ["--word <text>", "the lucky word, which changes the whole order"] as const;
const BALLS_FLAG = ["--balls <count>", "75 or 90 (default: 75)"] as const;
const SET_FLAG = ["--set <code>", "the code that is printed on the cards"] as const;
const PATTERN_FLAG = ["--pattern <pattern>", "a name from bingo patterns, or a grid"] as const;

function addCaller(program: Command): Command {
  const gameFlag = new Option("--game <stages>", "one game, as PATTERN[=PRIZE],…; repeat it for an evening")
    .argParser((game: string, earlier: string[] = []) => [...earlier, game])
    .conflicts("pattern");
  const bingo = program
    .command("bingo")
    .description("Bingo: call a game or a whole evening, and check claims")
    .option(...BALLS_FLAG)
    .option(...SET_FLAG)
    .option("--cards <list>", "the cards or books in play, such as 1-200,250")
    .option("--books <pages>", "players hold books of this many pages, one for each game")
    .option(...PATTERN_FLAG)
    .addOption(gameFlag)
    .option("--prize <prize>", "an amount or a few words, for each game's last stage")
    .option("--pass-over", "leave out the balls that a game's patterns cannot use")
    .option("--cage", "type in the balls of a real cage")
    .option("--title <text>", "the evening's name")
    .option("--currency <code>", "USD, EUR, GBP, CAD or AUD (default: USD)")
    .option("--late-claims", "a claim counts after further balls (the default)")
    .option("--no-late-claims", "a claim must come before the next ball")
    .option("--pace <seconds>", "between automatic calls, 1 to 60 (default: 8)")
    .option("--site <url>", "the Fairdraw site that proof links open")
    .option(...SEED_FLAG)
    .option(...WORD_FLAG)
    .option("--save <file>", "save each move here (default: your data folder)")
    .addOption(new Option("--resume <file>", "go on with a saved game").conflicts("save"))
    .option(...FORCE_FLAG)
    .action(async (flags: BingoFlags) => (await import("./caller.ts")).callBingo(flags));
  return withExamples(
    bingo,
    "fairdraw bingo",
    "fairdraw bingo --set FALL26 --cards 1-200 --pattern four-corners --prize 25",
    'fairdraw bingo --game line=10,two-lines=20 --game "coverall=a hamper" --save friday.json',
    "fairdraw bingo --resume friday.json --plain",
  );
}

/** Adds `bingo` and its subcommands. */
export function registerBingo(program: Command): void {
  const bingo = addCaller(program);

  const calls = bingo
    .command("calls")
    .description("The whole order of the balls for a seed")
    .option(...BALLS_FLAG)
    .option(...SEED_FLAG)
    .option(...WORD_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: BingoFlags) => (await import("./calls.ts")).printCalls(flags));
  withExamples(calls, "fairdraw bingo calls --seed friday --word clover");

  const check = bingo
    .command("check")
    .description("Check a card against the balls that were called")
    .argument("<id>", "the card's number and letter")
    .option(...SET_FLAG)
    .option(...PATTERN_FLAG)
    .option("--called <balls>", "in the order of calling")
    .option(...BALLS_FLAG)
    .option(...JSON_FLAG)
    .action(async (id: string, flags: BingoFlags) => (await import("./check.ts")).printCheck(id, flags));
  withExamples(check, 'fairdraw bingo check 417B --set FALL26 --pattern line --called "8 17 G54 67"');

  const patterns = bingo
    .command("patterns")
    .description("The well-known patterns, drawn as grids")
    .option(...BALLS_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: BingoFlags) => (await import("./patterns.ts")).printPatterns(flags));
  withExamples(patterns, "fairdraw bingo patterns", "fairdraw bingo patterns --balls 90");

  const report = bingo
    .command("report")
    .description("The winners and prizes of a saved evening")
    .argument("<file>", "a saved evening")
    .option("--out <file>", "write the report as CSV")
    .option(...FORCE_FLAG)
    .option(...JSON_FLAG)
    .action(async (file: string, flags: BingoFlags) => (await import("./report.ts")).printReport(file, flags));
  withExamples(report, "fairdraw bingo report friday.json --out winners.csv");
}
