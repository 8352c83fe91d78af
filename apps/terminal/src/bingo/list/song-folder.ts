import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { explainFileError } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { EMPTY_LIST, editList, type ListDraft } from "@fairdraw/core/bingo/evening";
import { checkRowCount } from "@fairdraw/core/bingo/variants";
import { byTrackOrder, isSongName, nameSongs, type SongFile } from "@fairdraw/core/lists";
import { printable } from "@fairdraw/core/words";
import { parseFile } from "music-metadata";

/**
 * The songs in a folder and the folders within it, and a note on each that is unreadable.
 * @throws {@link InputError} if it has none.
 */
export async function readSongFolder(folder: string): Promise<{ list: ListDraft; notes: string[] }> {
  const names = await readdir(folder, { recursive: true }).catch((error) =>
    Promise.reject(explainFileError(error, "read", folder)),
  );
  const songs = names.filter((name) => isSongName(basename(name))).sort(byTrackOrder);
  if (songs.length === 0) throw new InputError(`The folder ${printable(folder)} has no audio files.`, "file");
  checkRowCount(songs.length);
  const read: SongFile[] = [];
  const notes: string[] = [];
  for (const path of songs) {
    const tags = await parseFile(join(folder, path), { skipCovers: true }).catch(() => null);
    if (tags?.format.sampleRate) read.push({ ...tags.common, name: basename(path) });
    else notes.push(`${printable(path)} cannot be read as audio, and is left out.`);
  }
  const titles = nameSongs(read).map(({ title }) => title);
  return {
    list: editList(EMPTY_LIST, { name: basename(resolve(folder)), text: titles.join("\n"), songs: true }),
    notes,
  };
}
