import { tidyItem } from "../base/index.ts";
import { withoutExtension } from "./playlist.ts";

/** An audio file: its name without the folders, and what its tags say. */
export interface SongFile {
  name: string;
  title?: string;
  artist?: string;
}

/** What a song is called. */
export interface NamedSong {
  /** Its square on the cards. */
  title: string;
  /** All that a list may know it by. A file's name that another has too is not among them, as it may mean the other. */
  aliases: string[];
}

/** A folder of songs also holds covers, playlists and the hidden files of its system. */
const AUDIO_NAME = /^[^.].*\.(aac|aiff?|flac|m4a|mp3|mp4|oga|ogg|opus|wav|web[am]|wma)$/i;
const TRACK_NUMBER = /^\d+[\s.)_–-]+(?=\S)/;

/** Whether a file's name is that of a song. */
export function isSongName(name: string): boolean {
  return AUDIO_NAME.test(name);
}

/** From the shortest to the surest to be its own. */
function titlesOf(song: SongFile): string[] {
  const [title, artist] = [tidyItem(song.title ?? ""), tidyItem(song.artist ?? "")];
  const withArtist = title && artist ? [`${title} – ${artist}`, `${artist} – ${title}`] : [];
  return [...new Set([title, ...withArtist, withoutExtension(song.name)])].filter(Boolean);
}

/** Names the songs of a folder by their tags or else their files. Two of one title are told apart by artist or file. */
export function nameSongs(songs: readonly SongFile[]): NamedSong[] {
  const all = songs.map((song) => ({ titles: titlesOf(song), file: tidyItem(song.name) }));
  const uses = new Map<string, number>();
  for (const name of all.flatMap(({ titles, file }) => [...titles, file])) uses.set(name, (uses.get(name) ?? 0) + 1);
  const isOwn = (name: string): boolean => uses.get(name) === 1;
  return all.map(({ titles, file }) => ({
    title: titles.find(isOwn) ?? titles[0],
    aliases: [...new Set([withoutExtension(file).replace(TRACK_NUMBER, ""), ...titles, ...[file].filter(isOwn)])],
  }));
}

/** Paths in the order of a file manager, where track 2 comes before track 10. */
export function byTrackOrder(one: string, other: string): number {
  return one.localeCompare(other, "en", { numeric: true });
}
