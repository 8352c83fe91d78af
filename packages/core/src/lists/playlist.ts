import { tidyItem } from "../base/index.ts";
import { linesOf } from "../bingo/evening/index.ts";

/** A song of a playlist, and the name of its file without the folders. */
export interface Track {
  title: string;
  file: string;
}

/** A file's name without its extension, which is what a picture or a song is called until someone says otherwise. */
export function withoutExtension(name: string): string {
  return tidyItem(name.replace(/(.)\.[A-Za-z0-9]{1,5}$/, "$1"));
}

function fileOf(place: string): string {
  const isAddress = /^[a-z]{2,}:\/\//i.test(place);
  const name = (isAddress ? place.replace(/\?.*/, "") : place).replace(/.*[\\/]/, "");
  // Unlike `decodeURIComponent`, this leaves a stray per cent sign alone.
  return isAddress
    ? (new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get("name") ?? name)
    : name;
}

/** The songs of an M3U playlist. A title follows the first comma of `#EXTINF` that is not inside quotes. */
export function readPlaylist(text: string): Track[] {
  const tracks: Track[] = [];
  let title = "";
  for (const line of linesOf(text).map((it) => it.trim())) {
    if (/^#EXTINF:/i.test(line)) title = tidyItem(/^(?:[^,"]|"[^"]*")*,(.*)/.exec(line)?.[1] ?? "");
    if (line === "" || line.startsWith("#")) continue;
    const file = fileOf(line);
    tracks.push({ title: title || withoutExtension(file), file });
    title = "";
  }
  return tracks;
}
