import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { FORCE_FLAG, JSON_FLAG } from "../../shell/flags.ts";
import type { BingoFlags } from "../register.ts";

/** The flags of `bingo cards`. */
export interface CardsFlags extends BingoFlags {
  count?: string;
  from?: string;
  evening?: string;
  paper?: string;
  perPage?: string;
  look?: string;
  hostPage?: boolean;
}

/** Adds `cards` to the `bingo` command, which must be there already. */
export function registerBingoCards(program: Command): void {
  const bingo = program.commands.find((command) => command.name() === "bingo");
  if (!bingo) throw new Error("bingo cards is registered before bingo.");
  const cards = bingo
    .command("cards")
    .description("Numbered cards, as text or as a PDF or CSV file")
    .option("--count <number>", "how many cards, 90-ball tickets or books")
    .option("--from <number>", "the first one's number (default: 1)")
    .option("--set <code>", "the set's code (default: a new one, which is told)")
    .option("--seed <text>", "without --set: the same seed makes up the same code")
    .option("--balls <count>", "75 or 90 (default: 75)")
    .option("--title <text>", "the event's name, printed on each card")
    .option("--books <pages>", "make books of this many pages, one for each game")
    .option("--game <stages>", "one game, as PATTERN[=PRIZE],…; repeat it for each", (game, earlier: string[] = []) => [
      ...earlier,
      game,
    ])
    .option("--evening <file>", "take all that from a saved evening, or from its link")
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
    .action(async (flags: CardsFlags) => (await import("./cards.ts")).makeCards(flags));
  withExamples(
    cards,
    "fairdraw bingo cards --set FALL26 --count 2",
    'fairdraw bingo cards --count 200 --title "Fall fair" --out cards.pdf',
    "fairdraw bingo cards --count 50 --books 2 --game line --game x --out books.pdf",
  );
}
