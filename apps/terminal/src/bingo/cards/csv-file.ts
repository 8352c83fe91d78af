import { type Step, writeInSteps } from "@fairdraw/cli/held-file";
import { cardsCsv } from "@fairdraw/core/bingo/csv";
import { cardsOfRun } from "@fairdraw/core/bingo/evening";
import { loadWords, type RoomWords } from "@fairdraw/core/room-words";
import type { CardsToMake, FileOptions } from "./write-cards.ts";

function* stepsOf({ evening, ...run }: CardsToMake, words: RoomWords): Generator<Step> {
  const cards = cardsOfRun(evening, run);
  // The first line is the headings.
  let done = -1;
  for (const lines of cardsCsv(evening, cards, words)) {
    done += lines.split("\n").length - 1;
    yield { pieces: [Buffer.from(lines)], done, total: cards[1] - cards[0] + 1 };
  }
}

/** Writes the cards as CSV. */
export async function writeCsvFile(path: string, cards: CardsToMake, { plain, force }: FileOptions): Promise<void> {
  return writeInSteps(path, stepsOf(cards, await loadWords(cards.evening.language)), { unit: "Card", plain, force });
}
