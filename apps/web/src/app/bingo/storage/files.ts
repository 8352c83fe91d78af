import { InputError } from "@fairdraw/core/base";
import { type BingoRecord, checkRecordSize, readRecord } from "@fairdraw/core/records";
import { bytesOf } from "@/browser/files.ts";

/**
 * The bytes of a file that someone chose as a saved game.
 * @throws `InputError` if it is too large, which is known without reading it, or cannot be read.
 */
export async function bytesOfRecord(file: File): Promise<Uint8Array> {
  checkRecordSize(file.size);
  return bytesOf(file);
}

/**
 * The record of a saved evening.
 * @throws `InputError` if it is of another game, or cannot be read.
 */
export function readEveningRecord(file: string | Uint8Array): BingoRecord {
  const record = readRecord(file);
  if (record.game === "bingo") return record;
  throw new InputError("It is a record, but not of bingo. The page “Check a draw” can replay it.");
}
