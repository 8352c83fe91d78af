import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { explainFileError } from "@fairdraw/cli";
import { HeldFile } from "@fairdraw/cli/held-file";
import { InputError } from "@fairdraw/core/base";
import { parseRoomCode, type RoomNotes, roomNotesSchema } from "@fairdraw/core/live";
import { printable } from "@fairdraw/core/words";
import { dataFolder } from "./data-folder.ts";

/** A server forgets a room after a day, but its host can publish it again, as for next week's games. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

function notesFolder(): string {
  return join(dataFolder(), "hosted-rooms");
}

/** The code comes from a saved evening, so it is checked before it names a file. */
function pathOf(code: string): string {
  return join(notesFolder(), `${parseRoomCode(code)}.json`);
}

function clearOld(folder: string): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && Date.now() - stats.mtimeMs > KEPT_MS) rmSync(path, { force: true });
  }
}

/**
 * Stores a room's notes for their owner alone or, given none, forgets them.
 * @throws {@link InputError} if the data folder cannot be written.
 */
export function keepRoomNotes(code: string, notes: RoomNotes | null): void {
  const [folder, path] = [notesFolder(), pathOf(code)];
  let file: HeldFile | undefined;
  try {
    if (notes) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      clearOld(folder);
      file = new HeldFile(path);
      file.write(JSON.stringify(notes), true);
    } else rmSync(path, { force: true });
  } catch (error) {
    throw explainFileError(error, "save in", folder);
  } finally {
    file?.release();
  }
}

/**
 * The notes of a room; `undefined` if it was closed, or hosted from another computer.
 * @throws {@link InputError} if they cannot be read.
 */
export function readRoomNotes(code: string): RoomNotes | undefined {
  const path = pathOf(code);
  if (!existsSync(path)) return undefined;
  try {
    return { ...roomNotesSchema.parse(JSON.parse(readFileSync(path, "utf8"))), code };
  } catch (error) {
    const refusal = explainFileError(error, "read", path);
    throw refusal instanceof InputError ? refusal : new InputError(`${printable(path)} is damaged.`);
  }
}
