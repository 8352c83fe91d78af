import { attempt, checkWholeNumber, range } from "@fairdraw/core/base";
import { DEFAULT_PACE, PACE } from "@fairdraw/core/bingo/evening";
import { useState } from "react";
import { recall, remember } from "@/browser/stored-text.ts";

const STORAGE_KEY = "fairdraw/bingo-preferences/1";

/** How this host likes to call. It belongs to the browser, and is no part of a record. */
export interface Preferences {
  /** Seconds between automatic calls. */
  pace: number;
  speak: boolean;
  /** A voice's URI, or the empty text for the best at hand. */
  voice: string;
  spellDigits: boolean;
  nicknames: boolean;
  /** Whether single keys act, which some assistive tools need switched off. */
  keys: boolean;
}

/** Every pace, as a list offers it. */
export const PACES = range(PACE.min, PACE.max).map((seconds) => ({ value: String(seconds), label: `${seconds} s` }));

/** The remembered preferences, with the usual value for any that is missing or damaged. */
function recallPreferences(): Preferences {
  const found: Record<string, unknown> = Object(recall(STORAGE_KEY));
  const pace = attempt(() => checkWholeNumber(Number(found.pace), PACE));
  return {
    pace: pace.ok ? pace.value : DEFAULT_PACE,
    speak: found.speak === true,
    voice: typeof found.voice === "string" ? found.voice : "",
    spellDigits: found.spellDigits === true,
    nicknames: found.nicknames === true,
    keys: found.keys !== false,
  };
}

/** The preferences, and the way to change some for good. */
export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  const [preferences, setPreferences] = useState(recallPreferences);
  function prefer(change: Partial<Preferences>): void {
    setPreferences({ ...preferences, ...change });
    remember(STORAGE_KEY, { ...preferences, ...change });
  }
  return [preferences, prefer];
}
