import { existsSync } from "node:fs";
import { basename } from "node:path";
import { InputError, LIMITS } from "@fairdraw/core/base";
import type { ListDraft } from "@fairdraw/core/bingo/evening";
import { READY_MADE, readListFile, readyMadeDraft } from "@fairdraw/core/lists";
import { printable, say } from "@fairdraw/core/words";
import { readUpToLimit } from "../../saving/read-bytes.ts";

/** A list as it was found. It may still be too short, or have a mistake. */
export interface OpenedList {
  list: ListDraft;
  /** Whether the grid is the file's own. */
  hasGrid: boolean;
  /** How it was read, where that may not be what was meant. */
  notes: string[];
}

function refuseHeading(source: string): never {
  throw new InputError(`--header is for a CSV or text file, which ${printable(source)} is not. Leave it out.`);
}

/**
 * Opens a list's file, or a folder of songs.
 * @throws {@link InputError}, with its name, if it cannot be read.
 */
export async function openListFile(path: string, hasHeading = false): Promise<OpenedList> {
  const isFolder = path !== "" && existsSync(`${path}/.`);
  if (hasHeading && (isFolder || /\.(m3u8?|json)$/i.test(path))) refuseHeading(path);
  if (isFolder) return { ...(await (await import("./song-folder.ts")).readSongFolder(path)), hasGrid: false };
  const bytes = readUpToLimit(path, LIMITS.listFileBytes);
  const { list, hasGrid, notes } = await readListFile(basename(path), bytes, hasHeading).catch((error) => {
    throw error instanceof InputError
      ? new InputError(`Cannot read ${printable(path)}. ${error.message}`, "file")
      : error;
  });
  return {
    list,
    hasGrid,
    notes: notes.map((note) => (note.code === "heading-kept" ? `${say(note)} --header leaves it out.` : say(note))),
  };
}

/**
 * Opens a ready-made list or else a file. The name comes first, so that a command gives the same cards in any folder.
 * @throws {@link InputError} if there is neither.
 */
export async function openList(source: string, hasHeading = false): Promise<OpenedList> {
  const entry = READY_MADE.find(({ name }) => name === source.toLowerCase());
  if (entry) {
    if (hasHeading) refuseHeading(source);
    const notes = existsSync(source) ? [`This is the ready-made list. For your own file, write ./${source}.`] : [];
    return { list: readyMadeDraft(entry), hasGrid: false, notes };
  }
  if (/[./\\]/.test(source) || existsSync(source)) return openListFile(source, hasHeading);
  const names = READY_MADE.map(({ name }) => name);
  throw new InputError(`${say({ code: "no-such-list", typed: source, names })} No file has that name either.`, "list");
}
