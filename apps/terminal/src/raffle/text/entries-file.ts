import { createReadStream, statSync } from "node:fs";
import { explainFileError } from "@fairdraw/cli";
import { checkEntriesFileSize, entriesText, isSpreadsheetFile, type RaffleDraft } from "@fairdraw/core/raffle";

/** In place of a file's name. */
export const STANDARD_INPUT = "-";

async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== STANDARD_INPUT) checkEntriesFileSize(statSync(path).size);
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      // A pipe has no size to ask for, and may never end.
      size += chunk.length;
      checkEntriesFileSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    throw explainFileError(error, "read", path);
  }
  return Buffer.concat(chunks);
}

/**
 * A file of entrants, as the fields of a draft.
 * @throws {@link InputError} if it cannot be read, is too large, or is no text.
 */
export async function readEntriesFile(path: string): Promise<Pick<RaffleDraft, "source" | "names" | "isSpreadsheet">> {
  return { source: "names", names: await entriesText(await readBytes(path)), isSpreadsheet: isSpreadsheetFile(path) };
}
