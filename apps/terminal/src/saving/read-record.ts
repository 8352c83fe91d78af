import { attempt, InputError, LIMITS } from "@fairdraw/core/base";
import type { BingoEvening } from "@fairdraw/core/bingo/evening";
import { type BingoRecord, type GameRecord, readRecord, resumeEvening } from "@fairdraw/core/records";
import { printable } from "@fairdraw/core/words";
import { readUpToLimit } from "./read-bytes.ts";

/**
 * Reads a saved game, and changes nothing.
 * @throws {@link InputError}, with the file's name and the reason, if it is not one.
 */
export function readRecordFile(path: string): GameRecord {
  const bytes = readUpToLimit(path, LIMITS.savedGameBytes);
  const record = attempt(() => readRecord(bytes));
  if (record.ok) return record.value;
  throw new InputError(`Cannot read ${printable(path)}. ${record.error.message}`, "file");
}

/**
 * Replays the bingo evening in a file.
 * @throws {@link InputError} if the file holds none, or one that disagrees with itself.
 */
export function readEvening(path: string): { evening: BingoEvening; record: BingoRecord } {
  const record = readRecordFile(path);
  if (record.game !== "bingo") {
    const cause = `${printable(path)} is a game of ${record.game}, not bingo.`;
    throw new InputError(`${cause} fairdraw verify reads it.`, "file");
  }
  const evening = attempt(() => resumeEvening(record));
  if (evening.ok) return { evening: evening.value, record };
  throw new InputError(`${printable(path)} disagrees with its replay. ${evening.error.message}`, "file");
}
