import { type Step, writeInSteps } from "@fairdraw/cli/held-file";
import { cardsCsv } from "@fairdraw/core/bingo/csv";
import type { Stock } from "./read-stock.ts";
import type { CardsFlags } from "./register.ts";

function* stepsOf({ evening, cards }: Stock): Generator<Step> {
  // The first line is the headings.
  let done = -1;
  for (const lines of cardsCsv(evening, cards)) {
    done += lines.split("\n").length - 1;
    yield { pieces: [Buffer.from(lines)], done, total: cards[1] - cards[0] + 1 };
  }
}

/** Writes the cards as CSV. */
export function writeCsvFile(path: string, stock: Stock, { plain, force }: CardsFlags): Promise<void> {
  return writeInSteps(path, stepsOf(stock), { unit: "Card", plain, force });
}
