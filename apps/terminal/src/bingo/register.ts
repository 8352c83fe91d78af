import { withExamples } from "@fairdraw/cli";
import { type Command, Option } from "commander";
import { type CommonFlags, FORCE_FLAG, JSON_FLAG, LANGUAGE_FLAG, SEED_FLAG } from "../shell/flags.ts";
import type { FileOptions } from "./cards/write-cards.ts";
import type { ListFlags } from "./list/grid.ts";

/** The flags of `bingo` and its subcommands. */
export interface BingoFlags extends CommonFlags, ListFlags {
  word?: string;
  balls?: string;
  list?: string;
  language?: string;
  careHome?: boolean;
  set?: string;
  cards?: string;
  books?: string;
  pattern?: string;
  game?: string[];
  prize?: string;
  price?: string;
  float?: string;
  passOver?: boolean;
  cage?: boolean;
  title?: string;
  sponsor?: string;
  accent?: string;
  logo?: string;
  currency?: string;
  lateClaims?: boolean;
  pace?: string;
  site?: string;
  live?: string;
  hostKey?: string;
  each?: string;
  save?: string;
  resume?: string;
  plan?: string;
  force?: boolean;
  called?: string;
  out?: string;
}

/** The flags of `bingo cards`. */
export interface CardsFlags extends BingoFlags, FileOptions {
  count?: string;
  from?: string;
  evening?: string;
}

/** The flags of `bingo calls`. */
export interface CallsFlags extends BingoFlags, FileOptions {
  pdf?: string;
  evening?: string;
}

const WORD_FLAG = ["--word <text>", "the lucky word, which changes the whole order"] as const;
const SET_FLAG = ["--set <code>", "the code that is printed on the cards"] as const;
const PATTERN_FLAG = ["--pattern <pattern>", "a name from bingo patterns, or a grid"] as const;

/** Adds a command that works with any kind of bingo. */
function commandWithKinds(parent: Command, name: string): Command {
  // The counts are spelled out, since loading the kinds would slow the start of every command. A test holds them to core's.
  return parent
    .command(name)
    .optionsGroup("The kind of bingo:")
    .option("--balls <count>", "30, 75, 80 or 90 (default: 75)")
    .option(
      "--list <file>",
      "words, clues or songs in place of balls: a file, a folder of audio, or a name from bingo lists",
    )
    .option("--size <side>", "a list's grid: 3, 4 or 5 (default: 5)")
    .option("--free", "a free centre, on size 3 or 5 (the default on 5)")
    .option("--no-free", "no free centre")
    .option("--header", "the file's first row is a heading")
    .option("--tidy", "take off a list's bullets, numbers or heading, or split its one line")
    .optionsGroup("Options:")
    .option(...LANGUAGE_FLAG);
}

function addLook(command: Command): void {
  command
    .optionsGroup("The look, on paper and on the site:")
    .option("--care-home", "large and plain, with short 30-ball games at a slow pace")
    .option("--sponsor <text>", "a sponsor's line")
    .option("--accent <colour>", "a colour, such as 1f6f50")
    .option("--logo <file>", "a PNG or JPEG image")
    .optionsGroup("Options:");
}

function addGame(game: string, earlier: string[] = []): string[] {
  return [...earlier, game];
}

function addCaller(program: Command): Command {
  const gameFlag = new Option("--game <stages>", "one game, as PATTERN[=PRIZE],…; repeat it for an evening")
    .argParser(addGame)
    .conflicts("pattern");
  const bingo = commandWithKinds(program, "bingo")
    .description("Bingo: call a game or a whole evening, and check claims")
    .option(...SET_FLAG)
    .option("--cards <list>", "the cards or books in play, such as 1-200,250")
    .option("--books <pages>", "players hold books of this many pages, one for each game")
    .option(...PATTERN_FLAG)
    .addOption(gameFlag)
    .option("--prize <prize>", "an amount, a share such as 50%, or a few words, for each game's last stage")
    .option("--price <amount>", "of a card or a book, for the accounts and for shares")
    .option("--float <amount>", "what the cash box starts with")
    .option("--pass-over", "leave out the balls that a game's patterns cannot use")
    .option("--cage", "type in the balls of a real cage")
    .option("--title <text>", "the evening's name")
    .option("--currency <code>", "any code of ISO 4217, such as EUR or MXN (default: USD)")
    .option("--late-claims", "a claim counts after further balls (the default)")
    .option("--no-late-claims", "a claim must come before the next ball")
    .option("--pace <seconds>", "between automatic calls, 1 to 60 (default: 8)")
    .option("--site <url>", "the Fairdraw site that proof links and phones' cards open")
    .option(...SEED_FLAG)
    .option(...WORD_FLAG)
    .addOption(
      new Option("--plan <file>", "start anew from a saved plan, or an earlier evening or its link").conflicts(
        "resume",
      ),
    )
    .option("--save <file>", "save each move here (default: your data folder)")
    .addOption(new Option("--resume <file>", "go on with the evening of a record").conflicts("save"))
    .option(...FORCE_FLAG)
    .optionsGroup("A live room, which phones join by one code:")
    .option("--live <url>", "open one at this server, such as that of fairdraw web")
    .option("--host-key <key>", "the server's, if it has one (env: FAIRDRAW_HOST_KEY)")
    .option("--each <count>", "cards or books for each player (default: 1, or a strip of tickets)")
    .action(async (flags: BingoFlags) => (await import("./call-bingo.ts")).callBingo(flags));
  addLook(bingo);
  return withExamples(
    bingo,
    "fairdraw bingo",
    "fairdraw bingo --list spelling.txt --size 4",
    "fairdraw bingo --set FALL26 --cards 1-200 --pattern four-corners --prize 25",
    'fairdraw bingo --game line=10,two-lines=20 --game "coverall=a hamper" --save friday.json',
    "fairdraw bingo --live 127.0.0.1:7590 --each 2",
    "fairdraw bingo --plan friday.json",
    "fairdraw bingo --resume friday.json --plain",
  );
}

function addCalls(bingo: Command): void {
  const calls = commandWithKinds(bingo, "calls")
    .description("The whole order of the calls for a seed, or a call sheet")
    .option(...SEED_FLAG)
    .option(...WORD_FLAG)
    .option(...JSON_FLAG)
    .optionsGroup("For a call sheet:")
    .option("--pdf <file>", "write one, to call from with no screen")
    .option(...FORCE_FLAG)
    .option("--paper <size>", "a4 or letter (default: a4)")
    .option("--look <look>", "colour, ink-saving or high-contrast")
    .option("--title <text>", "the event's name")
    .option(...SET_FLAG)
    .option("--game <stages>", "one game, as PATTERN[=PRIZE],…; repeat it for each", addGame)
    .option("--currency <code>", "of its prizes (default: USD)")
    .option("--evening <file>", "take the kind and the games from a plan, a saved evening or its link, with new draws")
    .action(async (flags: CallsFlags) => (await import("./calls.ts")).printCalls(flags));
  addLook(calls);
  withExamples(
    calls,
    "fairdraw bingo calls --seed friday --word clover",
    "fairdraw bingo calls --list capitals --pdf calls.pdf",
  );
}

function addCards(bingo: Command): void {
  const cards = commandWithKinds(bingo, "cards")
    .description("Numbered cards, as text or as a PDF or CSV file")
    .option("--count <number>", "how many cards, tickets or books")
    .option("--from <number>", "the first one's number (default: 1, or the evening's next free one)")
    .option("--set <code>", "the set's code (default: a new one, which is told)")
    .option("--seed <text>", "without --set: the same seed makes up the same code")
    .option("--title <text>", "the event's name, printed on each card")
    .option("--books <pages>", "make books of this many pages, one for each game")
    .option("--game <stages>", "one game, as PATTERN[=PRIZE],…; repeat it for each", addGame)
    .option("--evening <file>", "take all that from a plan, a saved evening or its link")
    .option("--out <file>", "write a .pdf or .csv file")
    .option(...FORCE_FLAG)
    .option(...JSON_FLAG)
    .optionsGroup("For a PDF:")
    .option("--paper <size>", "a4 or letter (default: a4)")
    .option("--per-page <count>", "1, 2, 4 or 6 (default: 4 cards, or a strip of 6 tickets)")
    .option("--look <look>", "colour, ink-saving or high-contrast (1 a page by default)")
    .option("--host-page", "begin with the set's code and a call sheet")
    .option("--site <url>", "the Fairdraw site that the host page's QR code opens")
    .option("--cage", "that code sets up an evening with a real cage")
    .option("--currency <code>", "of its prizes (default: USD)")
    .optionsGroup("Options:")
    .action(async (flags: CardsFlags) => (await import("./make-cards.ts")).makeCards(flags));
  addLook(cards);
  withExamples(
    cards,
    "fairdraw bingo cards --set FALL26 --count 2",
    'fairdraw bingo cards --count 200 --title "Fall fair" --out cards.pdf',
    "fairdraw bingo cards --list animals --size 3 --count 30 --out animals.pdf",
    "fairdraw bingo cards --count 50 --books 2 --game line --game x --out books.pdf",
  );
}

function addForecast(bingo: Command): void {
  const forecast = commandWithKinds(bingo, "forecast")
    .description("How long a game will take, and the chance of a tie")
    .option("--pattern <name>", "a name from bingo patterns, or a grid")
    .option("--cards <count>", "how many cards or tickets are in play")
    .option("--pace <seconds>", "the time from call to call (default: 8)")
    .option("--pass-over", "leave out the balls that the pattern cannot use")
    .option("--seed <text>", "repeats the simulation of a room of tickets")
    .option(...JSON_FLAG)
    .action(async (flags: BingoFlags) => (await import("./forecast.ts")).printForecast(flags));
  withExamples(
    forecast,
    "fairdraw bingo forecast --pattern line --cards 200",
    "fairdraw bingo forecast --balls 90 --pattern full-house --cards 600 --pace 5",
  );
}

/** Adds `bingo` and its subcommands. */
export function registerBingo(program: Command): void {
  const bingo = addCaller(program);

  addCalls(bingo);

  const check = commandWithKinds(bingo, "check")
    .description("Check a card against the balls that were called")
    .argument("<id>", "the card's number and letter")
    .option(...SET_FLAG)
    .option(...PATTERN_FLAG)
    .option("--called <balls>", "in the order of calling; with a list, item numbers")
    .option(...JSON_FLAG)
    .action(async (id: string, flags: BingoFlags) => (await import("./check.ts")).printCheck(id, flags));
  withExamples(check, 'fairdraw bingo check 417B --set FALL26 --pattern line --called "8 17 G54 67"');

  const patterns = commandWithKinds(bingo, "patterns")
    .description("The well-known patterns, drawn as grids")
    .argument("[text...]", "show only those with this in their name; exit 1 if none")
    .option(...JSON_FLAG)
    .action(async (words: string[], flags: BingoFlags) =>
      (await import("./patterns.ts")).printPatterns(words.join(" "), flags),
    );
  withExamples(
    patterns,
    "fairdraw bingo patterns",
    "fairdraw bingo patterns corner",
    "fairdraw bingo patterns --balls 90",
  );

  const lists = bingo
    .command("lists")
    .description("The ready-made lists of words, clues and pictures")
    .argument("[name]", "print this one, as a file to edit")
    .option(...JSON_FLAG)
    .action(async (name: string | undefined, flags: CommonFlags) =>
      (await import("./lists.ts")).printLists(name, flags),
    );
  withExamples(lists, "fairdraw bingo lists", "fairdraw bingo lists capitals");

  const report = bingo
    .command("report")
    .description("The winners and prizes of a saved evening")
    .argument("<file>", "a saved evening")
    .option("--out <file>", "write the report as CSV")
    .option(...FORCE_FLAG)
    .option(...JSON_FLAG)
    .action(async (file: string, flags: BingoFlags) => (await import("./report.ts")).printReport(file, flags));
  withExamples(report, "fairdraw bingo report friday.json --out winners.csv");

  const statement = bingo
    .command("statement")
    .description("What a saved evening took, paid and raised")
    .argument("<file>", "a saved evening")
    .option("--out <file>", "write a .csv file, or a .pdf file to sign")
    .option("--paper <size>", "a4 or letter (default: a4)")
    .option(...FORCE_FLAG)
    .option(...JSON_FLAG)
    .action(async (file: string, flags: CardsFlags) => (await import("./statement.ts")).printStatement(file, flags));
  withExamples(statement, "fairdraw bingo statement friday.json --out statement.pdf");

  addCards(bingo);
  addForecast(bingo);
}
