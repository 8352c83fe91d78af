import { writeInSteps } from "@fairdraw/cli/held-file";
import { InputError } from "@fairdraw/core/base";
import type { Statement } from "@fairdraw/core/bingo/evening";
import { LANGUAGES } from "@fairdraw/core/languages";
import type { RaffleView } from "@fairdraw/core/raffle";
import { loadWords } from "@fairdraw/core/room-words";
import { printable } from "@fairdraw/core/words";
import { checkStationery } from "@fairdraw/print";
import { typefaceFor } from "@fairdraw/print/installed-fonts";
import { layOutCertificate, layOutStatement, writePdf } from "@fairdraw/print/render";
import { checkEnding } from "./file-name.ts";
import { describeSheets } from "./stationery.ts";

/** How a certificate or a statement is written, as typed. */
export interface DocumentOptions {
  paper?: string;
  force?: boolean;
}

/**
 * Writes a raffle's certificate or an evening's statement as a PDF.
 * @returns What to tell the host.
 * @throws {@link InputError} if a choice is wrong, or the file cannot be written.
 */
export async function writeDocument(
  path: string,
  content: (RaffleView | Statement) & { startedAt?: string },
  options: DocumentOptions,
): Promise<string> {
  const name = "seal" in content ? "certificate" : "statement";
  checkEnding(path, `A ${name}'s name`, ".pdf");
  const [{ paper }, typeface] = [checkStationery(options), typefaceFor(content)];
  const words = await loadWords("seal" in content ? content.language : "en");
  const date =
    content.startedAt &&
    new Date(content.startedAt).toLocaleDateString(LANGUAGES[words.language].locale, { dateStyle: "long" });
  const pages =
    "seal" in content
      ? layOutCertificate(content, typeface, words, paper, date)
      : layOutStatement(content, typeface, paper, date);
  await writeInSteps(path, writePdf(pages, typeface), { force: options.force, plain: true, unit: "Page" });
  const wrote = `Wrote the ${name} to ${printable(path)}: ${describeSheets(pages.count, paper)}.`;
  return [wrote, ...pages.warnings].join(" ");
}
