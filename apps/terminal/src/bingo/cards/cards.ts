import { note, print, printEach } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { printable, quote } from "@fairdraw/core/words";
import { describeOrder } from "@fairdraw/print";
import { cardsAsJson, cardsAsText } from "./listing.ts";
import { readStock, type Stock } from "./read-stock.ts";
import type { CardsFlags } from "./register.ts";

const PDF_FLAGS = { paper: "--paper", perPage: "--per-page", look: "--look", hostPage: "--host-page" } as const;

function isPdf(path: string | undefined): boolean {
  return /\.pdf$/i.test(path ?? "");
}

/** A flag that would change nothing is more likely a slip than a wish. */
function refuseIdleFlags(flags: CardsFlags): void {
  if (flags.out !== undefined && !/\.(pdf|csv)$/i.test(flags.out)) {
    throw new InputError(`The name after --out must end in .pdf or .csv, and ${quote(flags.out)} does not.`, "file");
  }
  const idle = Object.entries(PDF_FLAGS).find(([name]) => name in flags && !isPdf(flags.out));
  if (idle) throw new InputError(`${idle[1]} is for a PDF. Add --out cards.pdf, or leave it out.`);
  if (flags.site !== undefined && !flags.hostPage) {
    throw new InputError("--site is for the QR code on the host's page. Add --host-page, or leave it out.");
  }
}

/** Each kind of file loads its own code, so that pdfkit and the font cost the others nothing. */
async function writeFile(path: string, stock: Stock, flags: CardsFlags): Promise<string> {
  const wrote = `Wrote ${describeOrder(stock)} from set ${stock.evening.set} to ${printable(path)}`;
  if (isPdf(path)) return `${wrote}: ${await (await import("./pdf-file.ts")).writePdfFile(path, stock, flags)}.`;
  await (await import("./csv-file.ts")).writeCsvFile(path, stock, flags);
  return `${wrote}.`;
}

/** Runs `bingo cards`. */
export async function makeCards(flags: CardsFlags): Promise<void> {
  refuseIdleFlags(flags);
  const stock = await readStock(flags);
  const wrote = flags.out === undefined ? null : await writeFile(flags.out, stock, flags);
  if (flags.json) return printEach(cardsAsJson(stock));
  if (stock.isNewSet) note(`Set: ${stock.evening.set} (give it as --set to check these cards, or to print more)`);
  return wrote === null ? printEach(cardsAsText(stock)) : print(wrote);
}
