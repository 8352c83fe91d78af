import { writeInSteps } from "@fairdraw/cli/held-file";
import { InputError } from "@fairdraw/core/base";
import type { Statement } from "@fairdraw/core/bingo/evening";
import type { RaffleView } from "@fairdraw/core/raffle";
import { printable, quote } from "@fairdraw/core/words";
import { checkStationery } from "@fairdraw/print";
import { typefaceFor } from "@fairdraw/print/installed-fonts";
import { layOutCertificate, layOutStatement, writePdf } from "@fairdraw/print/render";
import { localDay } from "../saving/data-folder.ts";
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
  if (!/\.pdf$/i.test(path))
    throw new InputError(`A ${name}'s name must end in .pdf, and ${quote(path)} does not.`, "file");
  const [{ paper }, typeface, date] = [checkStationery(options), typefaceFor(content), localDay(content.startedAt)];
  const pages =
    "seal" in content
      ? layOutCertificate(content, typeface, paper, date)
      : layOutStatement(content, typeface, paper, date);
  await writeInSteps(path, writePdf(pages, typeface), { force: options.force, plain: true, unit: "Page" });
  const wrote = `Wrote the ${name} to ${printable(path)}: ${describeSheets(pages.count, paper)}.`;
  return [wrote, ...pages.warnings].join(" ");
}
