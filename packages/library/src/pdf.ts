/**
 * What the commands print, as the bytes of a PDF. It runs in Node.
 * Every name exported here is kept for good.
 * @module fairdraw/pdf
 */

import { checkCall } from "@fairdraw/core/base";
import { parseLanguage } from "@fairdraw/core/languages";
import { loadWords } from "@fairdraw/core/room-words";
import { checkCallSheetOrder, checkOrder, checkStationery } from "@fairdraw/print";
import { typefaceFor } from "@fairdraw/print/installed-fonts";
import {
  layOut,
  layOutCallSheets,
  layOutCertificate,
  layOutStatement,
  type Pages,
  type Typeface,
  writePdf,
} from "@fairdraw/print/render";
// The published types know no workspace, so they name each other by path.
import type { EveningChoices, RaffleView, Statement } from "../../core/src/index.ts";

/** A finished PDF. */
export interface Pdf {
  bytes: Uint8Array;
  pages: number;
  /** What the host should know before printing, such as a text that did not fit. */
  warnings: string[];
}

async function pdfOf(content: object, layOutWith: (typeface: Typeface) => Pages): Promise<Pdf> {
  const typeface = typefaceFor(content);
  const pages = layOutWith(typeface);
  const file: Uint8Array[] = [];
  for await (const { pieces } of writePdf(pages, typeface)) for (const piece of pieces) file.push(piece);
  return { bytes: new Uint8Array(Buffer.concat(file)), pages: pages.count, warnings: pages.warnings };
}

/**
 * An evening's cards in its `language`, as `fairdraw bingo cards` prints them.
 * @param evening As for a `BingoEvening`. It needs a `set`.
 * @example
 * const { bytes } = await cardsPdf({ set: "FALL26" }, { count: 200, paper: "letter" });
 */
export async function cardsPdf(
  evening: EveningChoices,
  options: {
    /** How many cards or, with the evening's `bookPages`, books. */
    count: number;
    /** The first one's number. 1 by default. */
    from?: number;
    paper?: "a4" | "letter";
    perPage?: 1 | 2 | 4 | 6;
    /** By default `colour` or, for a care home, `high-contrast`. */
    look?: "colour" | "ink-saving" | "high-contrast";
    /** Adds a first page for the host. */
    hostPage?: boolean;
    /** The address of a Fairdraw site, for that page's QR code. */
    site?: string;
  },
): Promise<Pdf> {
  checkCall("cardsPdf", evening, options);
  const order = checkOrder({ ...options, evening });
  const words = await loadWords(order.evening.language);
  return pdfOf(order.evening, (typeface) => layOut(order, typeface, words));
}

/** The calls of each of an evening's games, to call from paper. Without a `seed`, each game gets a fresh one. */
export async function callSheetsPdf(
  evening: EveningChoices,
  options: {
    seed?: string;
    word?: string;
    paper?: "a4" | "letter";
    look?: "colour" | "ink-saving" | "high-contrast";
  } = {},
): Promise<Pdf> {
  checkCall("callSheetsPdf", evening, options);
  const order = checkCallSheetOrder({ ...options, evening });
  const words = await loadWords(order.evening.language);
  return pdfOf(order.evening, (typeface) => layOutCallSheets(order, typeface, words));
}

/**
 * The certificate of a raffle that has ended, in its `language`.
 * @param raffle Its `view()`.
 * @param options The `date` is printed as it is given.
 */
export async function certificatePdf(
  raffle: RaffleView,
  options: { paper?: "a4" | "letter"; date?: string } = {},
): Promise<Pdf> {
  checkCall("certificatePdf", raffle, options);
  const [{ paper }, words] = [checkStationery(options), await loadWords(parseLanguage(raffle.language ?? "en"))];
  return pdfOf(raffle, (typeface) => layOutCertificate(raffle, typeface, words, paper, options.date));
}

/**
 * An evening's accounts.
 * @param statement What `eveningStatement` gives.
 * @param options The `date` is printed as it is given.
 */
export async function statementPdf(
  statement: Statement,
  options: { paper?: "a4" | "letter"; date?: string } = {},
): Promise<Pdf> {
  checkCall("statementPdf", statement, options);
  const { paper } = checkStationery(options);
  return pdfOf(statement, (typeface) => layOutStatement(statement, typeface, paper, options.date));
}
