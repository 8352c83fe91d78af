import type { CardRun, EveningSettings, PaperLayout } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { describeOrder } from "@fairdraw/print";
import { isPdf } from "../../paper/file-name.ts";

/** A run of an evening's cards or books. */
export interface CardsToMake extends CardRun {
  evening: EveningSettings & { set: string };
}

/** How a file of cards is written, as typed. All but `force` and `plain` are for a PDF. */
export interface FileOptions {
  paper?: string;
  perPage?: string;
  look?: string;
  hostPage?: boolean;
  site?: string;
  force?: boolean;
  plain?: boolean;
  /** Is told what did not fit. By default that goes to standard error. */
  warn?: (warning: string) => void;
}

/**
 * Writes cards to a PDF or CSV file. Each kind loads its own code, so that pdfkit and the font cost the others nothing.
 * @returns What to tell the host, and the layout for the ledger.
 */
export async function writeCards(
  path: string,
  cards: CardsToMake,
  options: FileOptions,
): Promise<{ wrote: string; layout: PaperLayout | null }> {
  const wrote = `Wrote ${describeOrder(cards)} from set ${cards.evening.set} to ${printable(path)}`;
  if (isPdf(path)) {
    const { sheets, layout } = await (await import("./pdf-file.ts")).writePdfFile(path, cards, options);
    return { wrote: `${wrote}: ${sheets}.`, layout };
  }
  await (await import("./csv-file.ts")).writeCsvFile(path, cards, options);
  return { wrote: `${wrote}.`, layout: null };
}
