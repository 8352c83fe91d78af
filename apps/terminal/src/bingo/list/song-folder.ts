import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { explainFileError } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { EMPTY_LIST, editList, type ListDraft } from "@fairdraw/core/bingo/evening";
import { checkRowCount, tidyItem } from "@fairdraw/core/bingo/variants";
import { withoutExtension } from "@fairdraw/core/lists";
import { printable } from "@fairdraw/core/words";
import { parseFile } from "music-metadata";

/** A name that starts with a dot is a system's note on a song, and no song. */
const AUDIO = /^[^.].*\.(mp3|m4a|aac|flac|ogg|oga|opus|wav|aiff?|wma|webm)$/i;

/** @returns `null` if the file holds no audio. */
async function titleOf(path: string): Promise<string | null> {
  const tags = await parseFile(path, { skipCovers: true }).catch(() => null);
  return tags?.format.sampleRate ? tidyItem(tags.common.title ?? "") || withoutExtension(basename(path)) : null;
}

/**
 * The songs in a folder, by the titles in their tags or else by their files' names, and a note on each that is unreadable.
 * @throws {@link InputError} if it has none.
 */
export async function readSongFolder(folder: string): Promise<{ list: ListDraft; notes: string[] }> {
  const names = await readdir(folder).catch((error) => Promise.reject(explainFileError(error, "read", folder)));
  const songs = names.filter((name) => AUDIO.test(name));
  if (songs.length === 0) throw new InputError(`The folder ${printable(folder)} has no audio files.`, "file");
  checkRowCount(songs.length);
  const [titles, notes]: string[][] = [[], []];
  for (const name of songs) {
    const title = await titleOf(join(folder, name));
    if (title === null) notes.push(`${printable(name)} cannot be read as audio, and is left out.`);
    else titles.push(title);
  }
  return {
    list: editList(EMPTY_LIST, { name: basename(resolve(folder)), text: titles.join("\n"), songs: true }),
    notes,
  };
}
