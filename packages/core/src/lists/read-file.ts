import { InputError, LIMITS } from "../base/index.ts";
import { checkListText, EMPTY_LIST, editList, type ListDraft, linesOf } from "../bingo/evening/index.ts";
import { decodeStream } from "../text/index.ts";
import type { Fact } from "../words/index.ts";
import { readPlaylist, type Track, withoutExtension } from "./playlist.ts";
import { readSavedList } from "./saved-list.ts";
import { readTable } from "./table.ts";

/** What a file gave. */
export interface ListReading {
  /** On the usual grid, unless the file has its own. Its text may still be too short, or have a mistake. */
  list: ListDraft;
  /** Whether the grid is the file's own. */
  hasGrid: boolean;
  /** How the file was read, where that may not be what was meant. */
  notes: Fact[];
  /** Where a playlist has its songs. */
  tracks: Track[];
}

/**
 * Checks a file's size, so that an app can refuse it without reading it.
 * @throws {@link InputError} if it is over the limit.
 */
export function checkListFileSize(bytes: number): void {
  const limit = LIMITS.listFileBytes;
  if (bytes > limit) throw new InputError({ code: "list-file-too-large", limit }, "list");
}

/** A list that was copied out of a chat or a Markdown page with the marks of its block. */
const FENCED = /^```\w*\r?\n(.*)\n```\s*$/s;

async function textOf(bytes: Uint8Array): Promise<string> {
  checkListFileSize(bytes.length);
  let text = "";
  for await (const piece of decodeStream([bytes])) text += piece;
  if (/\0|^(PK\p{Cc}|%PDF-|\{\\rtf)/u.test(text)) throw new InputError({ code: "list-not-text" }, "list");
  if (text.includes("\ufffd")) throw new InputError({ code: "list-garbled" }, "list");
  return FENCED.exec(text)?.[1] ?? text;
}

/**
 * Reads a list's file by its extension: a spreadsheet, a playlist, a list that Fairdraw saved, or else plain text.
 * @param fileName Without its folders.
 * @param hasHeading Whether the first row is a heading, whatever its words.
 * @throws {@link InputError} if it is too large, no text, or damaged.
 */
export async function readListFile(
  fileName: string,
  bytes: Uint8Array,
  hasHeading: boolean = false,
): Promise<ListReading> {
  const [text, extension] = [await textOf(bytes), fileName.toLowerCase().replace(/.*\./, "")];
  const reading = (changes: Partial<ListDraft>, notes: Fact[] = [], tracks: Track[] = []): ListReading => ({
    list: editList(EMPTY_LIST, { name: withoutExtension(fileName), ...changes }),
    hasGrid: "size" in changes,
    notes,
    tracks,
  });
  if (extension === "json") return reading(readSavedList(text));
  checkListText(text);
  if (extension === "csv" || extension === "tsv") {
    const { notes, ...list } = readTable(text, hasHeading, extension === "tsv" ? "\t" : undefined);
    return reading(list, notes);
  }
  if (extension === "m3u" || extension === "m3u8" || text.startsWith("#EXTM3U")) {
    const tracks = readPlaylist(text);
    return reading({ text: tracks.map(({ title }) => title).join("\n"), songs: true }, [], tracks);
  }
  return reading({ text: (hasHeading ? linesOf(text.trimStart()).slice(1) : linesOf(text)).join("\n") });
}
