import { note } from "@fairdraw/cli";
import { writeInSteps } from "@fairdraw/cli/held-file";
import { InputError } from "@fairdraw/core/base";
import type { EveningChoices } from "@fairdraw/core/bingo/evening";
import { loadWords } from "@fairdraw/core/room-words";
import { countOf, printable } from "@fairdraw/core/words";
import { checkCallSheetOrder } from "@fairdraw/print";
import { typefaceFor } from "@fairdraw/print/installed-fonts";
import { layOutCallSheets, writePdf } from "@fairdraw/print/render";
import { checkEnding } from "../../paper/file-name.ts";
import { describeSheets } from "../../paper/stationery.ts";
import type { FileOptions } from "./write-cards.ts";

/**
 * Writes a PDF with the calls of each of an evening's games. Without a seed, each game gets a fresh one.
 * @param calls For one game of a kind, `evening` is just `variant.kind`.
 * @returns What to tell the host.
 * @throws {@link InputError} if a choice is wrong, or the file cannot be written.
 */
export async function writeCallSheet(
  path: string,
  calls: { evening: EveningChoices; seed?: string; word?: string },
  { paper, look, force, plain, warn = note }: FileOptions = {},
): Promise<string> {
  checkEnding(path, "A call sheet's name", ".pdf");
  const order = checkCallSheetOrder({ ...calls, paper, look });
  const typeface = typefaceFor(order.evening);
  const pages = layOutCallSheets(order, typeface, await loadWords(order.evening.language));
  await writeInSteps(path, writePdf(pages, typeface), { force, plain, unit: "Page" });
  for (const warning of pages.warnings) warn(warning);
  const games = countOf(order.seeds.length, "game");
  return `Wrote the calls of ${games} to ${printable(path)}: ${describeSheets(pages.count, order.paper)}.`;
}
