import { EN, type Language } from "@fairdraw/core/languages";
import { loadWords, RoomWords } from "@fairdraw/core/room-words";
import { useEffect, useState } from "react";
import { readerLocale } from "./amounts.ts";

const loaded = new Map<Language, RoomWords>();

function english(): RoomWords {
  const words = loaded.get("en") ?? new RoomWords("en", EN, readerLocale());
  loaded.set("en", words);
  return words;
}

/** The words for what the room looks at. They are English for the moment that it takes to read another catalogue. */
export function useRoomWords(language: Language = "en"): RoomWords {
  const [, setLatest] = useState<RoomWords>();
  const words = language === "en" ? english() : loaded.get(language);
  useEffect(() => {
    if (words) return;
    loadWords(language, readerLocale()).then((read) => setLatest(loaded.set(language, read).get(language)));
  }, [language, words]);
  return words ?? english();
}
