import { tidyItem } from "@fairdraw/core/bingo/variants";
import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { readStored, type StorageKey, writeStored } from "@/browser/storage.ts";

/** The file of a song, if the host has chosen one since the page was loaded. */
export type FileOfSong = (title: string) => File | undefined;

interface Song {
  file: File;
  /** What it can be called, from the shortest to the surest to be its own. */
  names: string[];
}

/** Which file each title of the latest playlists stands for. Only names are kept, never any audio. */
const TRACKS: StorageKey<[title: string, file: string][]> = {
  name: "fairdraw/bingo-tracks/1",
  schema: z.array(z.tuple([z.string(), z.string()])),
  fallback: [],
};
const MOST_TRACKS = 2000;

/** A folder of songs also holds covers, playlists and the hidden files of its system. */
const AUDIO_NAME = /^[^.].*\.(aac|aiff?|flac|m4a|mp3|mp4|oga|ogg|opus|wav|web[am]|wma)$/i;

const files = new Map<string, File>();
const listeners = new Set<() => void>();
let fileOfSong: FileOfSong = () => undefined;

/** Players and playlists differ in case, and in what they put between a title and its artist. */
function loosely(name: string): string {
  return tidyItem(name.toLowerCase().replace(/\p{P}/gu, " "));
}

function changed(): void {
  const tracks = new Map(readStored(TRACKS));
  fileOfSong = (title) => files.get(tracks.get(title) ?? title) ?? files.get(title) ?? files.get(loosely(title));
  for (const listener of listeners) listener();
}

/** Whether a file's name is that of a song. */
export function isSongFile({ name }: File): boolean {
  return AUDIO_NAME.test(name);
}

async function readSong(file: File): Promise<Song | null> {
  const [{ parseBlob }, { withoutExtension }] = await Promise.all([
    import("music-metadata"),
    import("@fairdraw/core/lists"),
  ]);
  const read = await parseBlob(file, { skipCovers: true }).catch(() => null);
  if (!read?.format.sampleRate) return null;
  const [title, artist] = [tidyItem(read.common.title ?? ""), tidyItem(read.common.artist ?? "")];
  const withArtist = title && artist ? [`${title} – ${artist}`, `${artist} – ${title}`] : [];
  return { file, names: [title, ...withArtist, withoutExtension(file.name)].filter(Boolean) };
}

/**
 * Holds audio files in memory, to be played when their songs are called. Files of other kinds are passed over.
 * @returns A title for each song, from its tags or else its file's name, and the names of the files that are damaged.
 */
export async function readSongFiles(chosen: File[]): Promise<{ titles: string[]; unreadable: string[] }> {
  const songs: Song[] = [];
  const unreadable: string[] = [];
  for (const file of chosen.filter(isSongFile)) {
    const song = await readSong(file);
    if (song) songs.push(song);
    else unreadable.push(file.name);
  }
  const allNames = songs.flatMap(({ names }) => [...new Set(names)]);
  const isOwn = (name: string): boolean => allNames.indexOf(name) === allNames.lastIndexOf(name);
  const titles = songs.map(({ names }) => names.find(isOwn) ?? names[0]);
  for (const { file, names } of songs) for (const name of names) files.set(loosely(name), file);
  for (const [place, { file }] of songs.entries()) files.set(titles[place], file).set(tidyItem(file.name), file);
  changed();
  return { titles, unreadable };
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
