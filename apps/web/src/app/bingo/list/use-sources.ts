import { EMPTY_LIST, type ListDraft } from "@fairdraw/core/bingo/evening";
import { checkListFileSize, isSongName, readListFile } from "@fairdraw/core/lists";
import { countOf, listInWords, quote, say } from "@fairdraw/core/words";
import { useRef, useState } from "react";
import { bytesOf, refusalOf } from "@/browser/files.ts";
import type { JobProgress } from "@/browser/serve-job.ts";
import { useEvening } from "../evening/use-evening.ts";
import { readSongFiles, rememberTracks } from "../songs/song-files.ts";
import { keepOwnList } from "./kept-lists.ts";
import { readPictures } from "./read-pictures.ts";
import { useList } from "./use-list.ts";

/** What the host is told of the latest files or list that they chose. */
export interface News {
  tone: "good" | "warning" | "error";
  text: string;
  /** A list that one press brings in. */
  offer?: { label: string; list: ListDraft };
}

/** The ways in which a list comes other than by typing. */
export interface Sources {
  news: News[];
  dismiss: () => void;
  /** `null` unless files are being read. */
  progress: JobProgress<never> | null;
  /** Stops after the picture that is being read, and keeps those so far. */
  cancel: () => void;
  /** Puts another list in the place of the present one, which is kept first. */
  choose: (list: ListDraft) => void;
  /** Takes files of any kind: pictures are added, and songs or a list's file make a new list. */
  openFiles: (files: File[]) => void;
  addPictures: (files: File[]) => void;
  openSongs: (files: File[]) => void;
  /** A list that waits for the host's yes, since the present one could not be kept. */
  waiting: ListDraft | null;
  answer: (yes: boolean) => void;
}

/** Some systems give no type for what a phone's camera makes. */
function isPicture({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.hei[cf]$/i.test(name);
}

function isSongFile({ name }: File): boolean {
  return isSongName(name);
}

/** Brings files, ready-made lists and kept ones into the set-up. */
export function useSources(): Sources {
  const logo = useEvening().draft?.branding?.logo;
  const { latest, change } = useList();
  const [news, setNews] = useState<News[]>([]);
  const [progress, setProgress] = useState<Sources["progress"]>(null);
  const [waiting, setWaiting] = useState<ListDraft | null>(null);
  const isCancelled = useRef(false);
  const queue = useRef(Promise.resolve());
  const unfinished = useRef(0);

  const tell = (tone: News["tone"], text: string, offer?: News["offer"]): void =>
    setNews((before) => [...before, { tone, text, offer }]);

  /** One job at a time, so that each sees what the one before it added. */
  function inTurn(work: () => Promise<void>): void {
    if (unfinished.current++ === 0) setNews([]);
    queue.current = queue.current
      .then(work)
      .catch((error) => tell("error", refusalOf(error)))
      .catch(reportError)
      .then(() => {
        unfinished.current--;
        setProgress(null);
      });
  }

  async function replace(next: ListDraft): Promise<void> {
    const before = latest();
    const keeping = await keepOwnList(before);
    if (keeping === "refused") setWaiting(next);
    else change(next);
    if (keeping === "kept")
      tell("good", "The list that was here is now under Kept lists.", { label: "Bring it back", list: before });
  }

  async function addPictures(files: File[]): Promise<void> {
    isCancelled.current = false;
    const { pictures, problems } = await readPictures(files, latest().pictures, logo, (done) => {
      setProgress({ done, total: files.length });
      return !isCancelled.current;
    });
    if (problems.length > 0) tell("error", problems.join(" "));
    change({ pictures: [...latest().pictures, ...pictures] });
    if (pictures.length > 0) tell("good", `Added ${countOf(pictures.length, "picture")}.`);
  }

  async function openSongs(files: File[]): Promise<void> {
    setProgress({ done: 0, total: 0 });
    const { titles, unreadable } = await readSongFiles(files);
    if (unreadable.length > 0) tell("error", `${listInWords(unreadable.map(quote))} cannot be read as audio.`);
    const { size, free, songs, text } = latest();
    const list = { ...EMPTY_LIST, size, free, songs: true, text: titles.join("\n") };
    const read = `Read ${countOf(titles.length, "song")}. No audio leaves this device.`;
    if (titles.length === 0) tell("error", "No song was found. Choose audio files, such as MP3, M4A or WAV.");
    // The host of a playlist chooses its files to have them played, and its cards may be out.
    else if (songs && text.trim() && text !== list.text)
      tell("good", `${read} Each plays when its title in your list is called.`, { label: "List these instead", list });
    else {
      tell("good", read);
      if (text !== list.text || !songs) await replace(list);
    }
  }

  async function openList(file: File): Promise<void> {
    try {
      checkListFileSize(file.size);
      const bytes = await bytesOf(file);
      const { list, hasGrid, notes, tracks } = await readListFile(file.name, bytes);
      if (list.text.trim() === "" && list.pictures.length === 0) tell("error", `${quote(file.name)} has no items.`);
      else {
        const { size, free } = hasGrid ? list : latest();
        rememberTracks(tracks);
        for (const note of notes) {
          const headed = note.code === "heading-kept" ? await readListFile(file.name, bytes, true) : undefined;
          tell("warning", say(note), headed && { label: "It is a heading", list: { ...headed.list, size, free } });
        }
        await replace({ ...list, size, free });
      }
    } catch (error) {
      tell("error", `${quote(file.name)} cannot be opened. ${refusalOf(error)}`);
    }
  }

  async function openFiles(files: File[]): Promise<void> {
    const [pictures, songs] = [files.filter(isPicture), files.filter(isSongFile)];
    const [list, ...others] = files.filter((file) => !isPicture(file) && !isSongFile(file));
    if (others.length > 0)
      tell("warning", `One list is opened at a time. Left out: ${listInWords(others.map(({ name }) => quote(name)))}.`);
    if (list) await openList(list);
    if (songs.length > 0) await openSongs(songs);
    if (pictures.length > 0) await addPictures(pictures);
  }

  return {
    news,
    dismiss: () => setNews([]),
    progress,
    cancel() {
      isCancelled.current = true;
    },
    choose: (list) => inTurn(() => replace(list)),
    openFiles: (files) => inTurn(() => openFiles(files)),
    addPictures: (files) => inTurn(() => addPictures(files)),
    openSongs: (files) => inTurn(() => openSongs(files)),
    waiting,
    answer(yes) {
      if (yes && waiting) inTurn(async () => change(waiting));
      setWaiting(null);
    },
  };
}
