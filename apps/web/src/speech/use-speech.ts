import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import type { Language } from "@fairdraw/core/languages";
import type { RoomWords } from "@fairdraw/core/room-words";
import { useRef, useState } from "react";
import { type Preferences, usePreferences } from "@/browser/preferences.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { useLanguage } from "@/language/words.tsx";
import { useVoices, voicesLacking, voicesOf } from "./voices.ts";

/** Something to say: a message in each language, or people's own text, which only the first voice reads. */
export type Line = string | ((words: RoomWords) => string);

/** The browser's speech, as far as it has any. */
export interface Speech {
  /** The room's, and then any second one. */
  languages: Language[];
  voices: SpeechSynthesisVoice[];
  preferences: Preferences;
  prefer: (change: Partial<Preferences>) => void;
  /** Why words were not heard, or will not be. */
  problem: string | null;
  /** Speaks at once, in place of whatever is still being said. */
  say: (line: Line) => void;
}

const PROBLEMS = {
  failed: "The voice could not speak. Choose another under Voice, or read aloud; the game goes on.",
  unloaded: "A language has not loaded, so nothing was said in it. Check the connection, or read aloud.",
};

/** Some browsers drop words that come straight after a `cancel`. */
const AFTER_CANCEL_MS = 250;

/**
 * Speaks the room's language and then any second one, each with the chosen voice if it is of that language, and
 * otherwise with the best that is.
 * @param isOn Whether this page speaks by itself, if that is not the host's preference.
 */
export function useSpeech(room: Pick<EveningSettings, "language" | "careHome">, isOn?: boolean): Speech {
  const { language = "en", careHome } = room;
  const [preferences, prefer] = usePreferences(careHome);
  const speaks = isOn ?? preferences.speak;
  const languages = [...new Set([language, preferences.secondLanguage || language])];
  const catalogues = [useLanguage(language), useLanguage(languages.at(-1))];
  const voices = useVoices();
  const [outcome, setOutcome] = useState<"tried" | keyof typeof PROBLEMS | null>(null);
  const hasSpoken = useRef(false);
  const waiting = useRef(0);

  // A ball is spoken only once it is saved, but iOS stays silent until some speech has begun within a tap itself.
  function unlock(): void {
    if (speaks && voices.length > 0 && !hasSpoken.current) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
  useWindowEvent("click", unlock);
  useWindowEvent("keydown", unlock);

  function utterancesOf(line: Line): SpeechSynthesisUtterance[] {
    return languages.slice(0, typeof line === "string" ? 1 : 2).flatMap((spoken, place) => {
      const [words, own] = [catalogues[place], voicesOf(spoken, voices)];
      const chosen = place === 0 ? preferences.voice : preferences.secondVoice;
      const voice = own.find(({ voiceURI }) => voiceURI === chosen) ?? own.at(0);
      if (!voice) return [];
      const text = typeof line === "string" ? line : words?.language === spoken && line(words);
      if (text === false) {
        setOutcome("unloaded");
        return [];
      }
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.voice = voice;
      utterance.lang = voice.lang;
      utterance.rate = preferences.speed;
      utterance.onstart = (): void => {
        hasSpoken.current = true;
      };
      utterance.onerror = ({ error }): void => {
        if (error !== "canceled" && error !== "interrupted") setOutcome("failed");
      };
      return utterance;
    });
  }

  function say(line: Line): void {
    setOutcome("tried");
    const utterances = [...utterancesOf(line), ...(preferences.twice ? utterancesOf(line) : [])];
    if (utterances.length === 0) return;
    const start = (): void => {
      waiting.current = 0;
      for (const utterance of utterances) speechSynthesis.speak(utterance);
    };
    if (speechSynthesis.speaking || speechSynthesis.pending || waiting.current) {
      // A queue would fall behind the board.
      speechSynthesis.cancel();
      clearTimeout(waiting.current);
      waiting.current = window.setTimeout(start, AFTER_CANCEL_MS);
    } else start();
  }

  // An empty list may only be late, so that is no problem until there is something to say.
  const isKnown = voices.length > 0 || outcome !== null;
  const lacking = speaks && isKnown ? voicesLacking(languages, voices) : null;
  const problem = outcome && outcome !== "tried" ? PROBLEMS[outcome] : lacking;
  return { languages, voices, preferences, prefer, say, problem };
}
