import { writeInSteps } from "@fairdraw/cli/held-file";
import { InputError } from "@fairdraw/core/base";
import type { Sheet } from "@fairdraw/core/money/challenges";
import { printable } from "@fairdraw/core/words";
import { checkStationery } from "@fairdraw/print";
import { typefaceFor } from "@fairdraw/print/installed-fonts";
import { layOutWorksheet, writePdf } from "@fairdraw/print/render";
import { checkEnding } from "../paper/file-name.ts";
import { describeSheets } from "../paper/stationery.ts";

/**
 * Writes a sheet of challenges and its answers as a PDF.
 * @returns What to tell the teacher.
 * @throws {@link InputError} if a choice is wrong, or the file cannot be written.
 */
export async function writeWorksheet(
  path: string,
  sheet: Sheet,
  options: { paper?: string; force?: boolean },
): Promise<string> {
  checkEnding(path, "A worksheet's name", ".pdf");
  const [{ paper }, typeface] = [checkStationery(options), typefaceFor(sheet)];
  const pages = layOutWorksheet(sheet, typeface, paper);
  await writeInSteps(path, writePdf(pages, typeface), { force: options.force, plain: true, unit: "Page" });
  return `Wrote the worksheet to ${printable(path)}: ${describeSheets(pages.count, paper)}. Page 2 has the answers.`;
}
