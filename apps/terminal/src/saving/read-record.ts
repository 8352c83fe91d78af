import { attempt, InputError, LIMITS } from "@fairdraw/core/base";
import type { BingoEvening } from "@fairdraw/core/bingo/evening";
import { type Raffle, resumeRaffle } from "@fairdraw/core/raffle";
import {
  type BingoRecord,
  type GameRecord,
  type RaffleRecord,
  readRecord,
  resumeEvening,
} from "@fairdraw/core/records";
import { printable } from "@fairdraw/core/words";
import { readUpToLimit } from "./read-bytes.ts";

/**
 * Reads a saved game, and changes nothing.
 * @throws {@link InputError}, with the file's name and the reason, if it is not one. For a plan, its field is `plan`.
 */
export function readRecordFile(path: string): GameRecord {
  const bytes = readUpToLimit(path, LIMITS.savedGameBytes);
  const record = attempt(() => readRecord(bytes));
  if (record.ok) return record.value;
  const cause = `Cannot read ${printable(path)}. ${record.error.message}`;
  if (record.error.fact?.code !== "record-is-a-plan") throw new InputError(cause, "file");
  throw new InputError(`${cause} Choose Plans in the set-up of bingo, or give it to bingo --plan.`, "plan");
}

/**
 * Replays the bingo evening in a file.
 * @throws {@link InputError} if the file holds none, or one that disagrees with itself.
 */
export function readEvening(path: string): { evening: BingoEvening; record: BingoRecord } {
  const record = readRecordFile(path);
  if (record.game !== "bingo") {
    const cause = `${printable(path)} is a game of ${record.game}, not bingo.`;
    const cure = record.game === "raffle" ? "fairdraw raffle --resume goes on with it" : "fairdraw verify reads it";
    throw new InputError(`${cause} ${cure}.`, "file");
  }
  const evening = attempt(() => resumeEvening(record));
  if (evening.ok) return { evening: evening.value, record };
  throw new InputError(`${printable(path)} disagrees with its replay. ${evening.error.message}`, "file");
}

/**
 * Replays the raffle in a file.
 * @throws {@link InputError} if the file holds none of its own, or one that disagrees with itself.
 */
export function readRaffleFile(path: string): { raffle: Raffle; record: RaffleRecord } {
  const record = readRecordFile(path);
  if (record.game !== "raffle") {
    const cure = record.game === "bingo" ? "fairdraw bingo --resume goes on with it" : "fairdraw verify reads it";
    throw new InputError(`${printable(path)} is a game of ${record.game}, not a raffle. ${cure}.`, "file");
  }
  const raffle = attempt(() => resumeRaffle(record));
  if (raffle.ok) return { raffle: raffle.value, record };
  throw new InputError(`${printable(path)} disagrees with its replay. ${raffle.error.message}`, "file");
}
