import { range } from "@fairdraw/core/base";
import { useEffect, useMemo, useState } from "react";
import { useEvening } from "../evening/use-evening.ts";
import { canPlay } from "./clips.ts";
import { useSongFiles } from "./song-files.ts";

/** The titles of the evening's songs that will not be heard. */
export interface SongGaps {
  withoutFile: string[];
  /** It grows while the files are tried, one after another. */
  unplayable: string[];
}

const tried = new WeakMap<File, Promise<boolean>>();

/** Looks for each song's file, and tries whether this browser can play it. */
export function useSongGaps(): SongGaps {
  const { variant } = useEvening();
  const fileOf = useSongFiles();
  const titles = useMemo(() => range(1, variant.count).map(variant.nameOf), [variant]);
  const [unplayable, setUnplayable] = useState<string[]>([]);

  useEffect(() => {
    let isWanted = true;
    async function tryEach(): Promise<void> {
      setUnplayable([]);
      for (const title of titles) {
        const file = fileOf(title);
        if (!file) continue;
        if (!tried.has(file)) tried.set(file, canPlay(file));
        const plays = await tried.get(file);
        if (!isWanted) return;
        if (!plays) setUnplayable((before) => [...before, title]);
      }
    }
    tryEach();
    return () => {
      isWanted = false;
    };
  }, [titles, fileOf]);

  return { withoutFile: useMemo(() => titles.filter((title) => !fileOf(title)), [titles, fileOf]), unplayable };
}
