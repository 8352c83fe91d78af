import { useEffect, useRef, useState } from "react";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import type { Preferences } from "../storage/preferences.ts";

/** The browser's speech, as far as it has any. */
export interface Speech {
  /** The best first: English like the calls, then needing no network, then fit to be understood in a hall. */
  voices: SpeechSynthesisVoice[];
  /** Why the last words were not heard. */
  problem: string | null;
  say: (words: string) => void;
}

/** What the host is told when there is nothing to speak with. */
export const NO_VOICES = "This browser has no voices, so it cannot say the calls. Read them out; the game goes on.";
const VOICE_FAILED = "The voice could not speak. Choose another under Voice, or read the calls out; the game goes on.";

/** Some browsers drop words that come straight after a `cancel`. */
const AFTER_CANCEL_MS = 250;
/** Apple's joke and robot voices. Safari marks every voice as the default, and lists one of these first. */
const NOVELTY = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.[A-Z])/;

function merit({ lang, localService, voiceURI, default: isDefault }: SpeechSynthesisVoice): number {
  const virtues = [
    lang.startsWith("en"),
    localService,
    !NOVELTY.test(voiceURI),
    isDefault,
    lang === navigator.language,
  ];
  return virtues.reduce((sum, has) => 2 * sum + Number(has), 0);
}

function listVoices(): SpeechSynthesisVoice[] {
  return (window.speechSynthesis?.getVoices() ?? []).toSorted((a, b) => merit(b) - merit(a));
}

/** Speaks with the host's chosen voice if the browser has it, and otherwise with the best. */
export function useSpeech({ voice: chosen, speak }: Preferences): Speech {
  const [voices, setVoices] = useState(listVoices);
  const [problem, setProblem] = useState<string | null>(null);
  const hasSpoken = useRef(false);
  const waiting = useRef(0);

  useEffect(() => {
    const update = (): void => setVoices(listVoices());
    update();
    window.speechSynthesis?.addEventListener("voiceschanged", update);
    return () => window.speechSynthesis?.removeEventListener("voiceschanged", update);
  }, []);

  // A ball is spoken only once it is saved, but iOS stays silent until some speech has begun within a tap itself.
  function unlock(): void {
    if (speak && voices.length > 0 && !hasSpoken.current) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
  useWindowEvent("click", unlock);
  useWindowEvent("keydown", unlock);

  function say(words: string): void {
    const voice = voices.find(({ voiceURI }) => voiceURI === chosen) ?? voices.at(0);
    setProblem(voice ? null : NO_VOICES);
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.rate = 0.9;
    utterance.onstart = (): void => {
      hasSpoken.current = true;
    };
    utterance.onerror = ({ error }): void => {
      if (error !== "canceled" && error !== "interrupted") setProblem(VOICE_FAILED);
    };
    const start = (): void => {
      waiting.current = 0;
      speechSynthesis.speak(utterance);
    };
    if (speechSynthesis.speaking || speechSynthesis.pending || waiting.current) {
      // A queue would fall behind the board.
      speechSynthesis.cancel();
      clearTimeout(waiting.current);
      waiting.current = window.setTimeout(start, AFTER_CANCEL_MS);
    } else start();
  }

  return { voices, problem, say };
}
