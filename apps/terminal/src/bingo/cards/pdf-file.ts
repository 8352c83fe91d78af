import { readFileSync } from "node:fs";
import { note } from "@fairdraw/cli";
import { writeInSteps } from "@fairdraw/cli/held-file";
import { isOwnMachine } from "@fairdraw/core/base";
import type { PaperLayout } from "@fairdraw/core/bingo/evening";
import { countOf } from "@fairdraw/core/words";
import { checkOrder } from "@fairdraw/print";
import { layOut, Typeface, writePdf } from "@fairdraw/print/render";
import type { CardsToMake, FileOptions } from "./write-cards.ts";

/** Where the build puts the font, as seen from this file's place in `dist/chunks`. */
const FONT = new URL("../fonts/NotoSans-Bold.ttf", import.meta.url);

/**
 * Writes the cards as a PDF.
 * @returns How much paper it takes, in words, and how it is laid out.
 */
export async function writePdfFile(
  path: string,
  cards: CardsToMake,
  options: FileOptions,
): Promise<{ sheets: string; layout: PaperLayout }> {
  const { paper, perPage, look, hostPage, site } = options;
  const order = checkOrder({ ...cards, paper, perPage, look, hostPage, site });
  const typeface = new Typeface(readFileSync(FONT));
  const pages = layOut(order, typeface);
  await writeInSteps(path, writePdf(pages, typeface), { ...options, unit: "Page" });
  if (order.hostPage && order.site === null) {
    note("The host's page has no QR code. For one, add --site with the address of a Fairdraw site.");
  } else if (order.site !== null && isOwnMachine(order.site)) {
    note(`The QR code leads to ${order.site}, which no other device can open.`);
  }
  const sheets = `${countOf(pages.count, "sheet")} of ${order.paper === "a4" ? "A4" : "Letter"}`;
  return { sheets, layout: { paper: order.paper, perPage: order.perPage, look: order.look } };
}
