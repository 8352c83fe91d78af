import { note, print, printEach } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { loadWords } from "@fairdraw/core/room-words";
import { checkEnding, isPdf } from "../paper/file-name.ts";
import { cardsAsJson, cardsAsText, drawerFor } from "./cards/listing.ts";
import { writeCards } from "./cards/write-cards.ts";
import { readCards } from "./read-cards.ts";
import type { CardsFlags } from "./register.ts";

const PDF_FLAGS = {
  paper: "--paper",
  perPage: "--per-page",
  look: "--look",
  hostPage: "--host-page",
  sponsor: "--sponsor",
  accent: "--accent",
  logo: "--logo",
} as const;

/** A flag that would change nothing is more likely a slip than a wish. */
function refuseIdleFlags(flags: CardsFlags): void {
  if (flags.out !== undefined) checkEnding(flags.out, "The name after --out", ".pdf", ".csv");
  const idle = Object.entries(PDF_FLAGS).find(([name]) => name in flags && !isPdf(flags.out));
  if (idle) throw new InputError(`${idle[1]} is for a PDF. Add --out cards.pdf, or leave it out.`);
  if (flags.site !== undefined && !flags.hostPage) {
    throw new InputError("--site is for the QR code on the host's page. Add --host-page, or leave it out.");
  }
}

/** Runs `bingo cards`. */
export async function makeCards(flags: CardsFlags): Promise<void> {
  refuseIdleFlags(flags);
  const cards = await readCards(flags);
  const file = flags.out === undefined ? null : await writeCards(flags.out, cards, flags);
  if (file && cards.ledgerFile)
    await (await import("./enter-printed.ts")).enterPrinted(cards.ledgerFile, cards, file.layout);
  if (flags.json) return printEach(cardsAsJson(cards));
  if (cards.isNewSet) note(`Set: ${cards.evening.set} (give it as --set to check these cards, or to print more)`);
  if (file) return print(file.wrote);
  const words = await loadWords(cards.evening.language);
  return printEach(cardsAsText(cards, await drawerFor(cards.evening, words), words));
}
