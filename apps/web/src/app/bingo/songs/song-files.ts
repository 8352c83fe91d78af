import { tidyItem } from "@fairdraw/core/base";
import type { SongFile } from "@fairdraw/core/lists";
import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { readStored, type StorageKey, writeStored } from "@/browser/storage.ts";

/** The file of a song, if the host has chosen one since the page was loaded. */
export type FileOfSong = (title: string) => File | undefined;

/** Which file each title of the latest playlists stands for. Only names are kept, never any audio. */
const TRACKS: StorageKey<[title: string, file: string][]> = {
  name: "fairdraw/bingo-tracks/1",
  schema: z.array(z.tuple([z.string(), z.string()])),
  fallback: [],
};
const MOST_TRACKS = 2000;

const files = new Map<string, File>();
const listeners = new Set<() => void>();
let fileOfSong: FileOfSong = () => undefined;

/** Players and playlists differ in case, and in what they put between a title and its artist. */
function loosely(name: string): string {
  return tidyItem(name.toLowerCase().replace(/\p{P}/gu, " "));
}

function changed(): void {
  const tracks = new Map(readStored(TRACKS));
  fileOfSong = (title) => {
    const listed = tracks.get(title);
    return (listed && files.get(loosely(listed))) || (files.get(title) ?? files.get(loosely(title)));
  };
  for (const listener of listeners) listener();
}

/**
 * Holds audio files in memory, to be played when their songs are called. Files of other kinds are passed over.
 * @returns A title for each song, from its tags or else its file's name, and the names of the files that are damaged.
 */
export async function readSongFiles(chosen: File[]): Promise<{ titles: string[]; unreadable: string[] }> {
  const [{ parseBlob }, { byTrackOrder, isSongName, nameSongs }] = await Promise.all([
    import("music-metadata"),
    import("@fairdraw/core/lists"),
  ]);
  const pathOf = (file: File): string => file.webkitRelativePath || file.name;
  const audio = chosen.filter(({ name }) => isSongName(name)).sort((a, b) => byTrackOrder(pathOf(a), pathOf(b)));
  const songs: (SongFile & { file: File })[] = [];
  const unreadable: string[] = [];
  for (const file of audio) {
    const read = await parseBlob(file, { skipCovers: true }).catch(() => null);
    if (read?.format.sampleRate) songs.push({ ...read.common, name: file.name, file });
    else unreadable.push(file.name);
  }
  const named = nameSongs(songs);
  for (const [place, { file }] of songs.entries())
    for (const alias of named[place].aliases) files.set(loosely(alias), file);
  for (const [place, { file }] of songs.entries()) files.set(named[place].title, file);
  changed();
  return { titles: named.map(({ title }) => title), unreadable };
}

/** Notes which file each title of a playlist stands for, so that the files can be chosen at any time. */
export function rememberTracks(tracks: readonly { title: string; file: string }[]): void {
  const pairs = tracks.map(({ title, file }): [string, string] => [tidyItem(title), tidyItem(file)]);
  writeStored(TRACKS, [...new Map([...readStored(TRACKS), ...pairs])].slice(-MOST_TRACKS));
  changed();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The files at hand. It is a new function whenever there are more. */
export function useSongFiles(): FileOfSong {
  return useSyncExternalStore(subscribe, () => fileOfSong);
}
