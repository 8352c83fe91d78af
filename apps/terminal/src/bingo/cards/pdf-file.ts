import { note } from "@fairdraw/cli";
import { writeInSteps } from "@fairdraw/cli/held-file";
import { isOwnMachine } from "@fairdraw/core/base";
import type { PaperLayout } from "@fairdraw/core/bingo/evening";
import { loadWords } from "@fairdraw/core/room-words";
import { checkOrder } from "@fairdraw/print";
import { typefaceFor } from "@fairdraw/print/installed-fonts";
import { layOut, writePdf } from "@fairdraw/print/render";
import { describeSheets } from "../../paper/stationery.ts";
import type { CardsToMake, FileOptions } from "./write-cards.ts";

/**
 * Writes the cards as a PDF.
 * @returns How much paper it takes, in words, and how it is laid out.
 */
export async function writePdfFile(
  path: string,
  cards: CardsToMake,
  options: FileOptions,
): Promise<{ sheets: string; layout: PaperLayout }> {
  const { paper, perPage, look, hostPage, site, warn = note } = options;
  const order = checkOrder({ ...cards, paper, perPage, look, hostPage, site });
  const typeface = typefaceFor(order.evening);
  const pages = layOut(order, typeface, await loadWords(order.evening.language));
  await writeInSteps(path, writePdf(pages, typeface), { ...options, unit: "Page" });
  for (const warning of pages.warnings) warn(warning);
  if (order.hostPage && order.site === null) {
    note("The host's page has no QR code. For one, add --site with the address of a Fairdraw site.");
  } else if (order.site !== null && isOwnMachine(order.site)) {
    note(`The QR code leads to ${order.site}, which no other device can open.`);
  }
  const sheets = describeSheets(pages.count, order.paper);
  return { sheets, layout: { paper: order.paper, perPage: order.perPage, look: order.look } };
}
