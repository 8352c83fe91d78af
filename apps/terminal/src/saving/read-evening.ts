import { attempt, InputError } from "@fairdraw/core/base";
import type { BingoEvening } from "@fairdraw/core/bingo/evening";
import { type BingoRecord, resumeEvening } from "@fairdraw/core/records";
import { printable } from "@fairdraw/core/words";
import { readRecordFile } from "./read-record-file.ts";

/**
 * Replays the bingo evening in a file.
 * @throws {@link InputError} if the file holds none, or one that disagrees with itself.
 */
export function readEvening(path: string): { evening: BingoEvening; record: BingoRecord } {
  const record = readRecordFile(path);
  if (record.game !== "bingo") {
    throw new InputError(
      `${printable(path)} is a game of ${record.game}, not bingo. fairdraw verify reads it.`,
      "file",
    );
  }
  const evening = attempt(() => resumeEvening(record));
  if (evening.ok) return { evening: evening.value, record };
  throw new InputError(`${printable(path)} disagrees with its replay. ${evening.error.message}`, "file");
}
