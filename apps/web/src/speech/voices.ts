import { LANGUAGES, type Language, languageOf } from "@fairdraw/core/languages";
import { listInWords } from "@fairdraw/core/words";
import { useEffect, useState } from "react";

/** Apple's joke and robot voices. Safari marks every voice as the default, and lists one of these first. */
const NOVELTY = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.[A-Z])/;

function merit({ lang, localService, voiceURI, default: isDefault }: SpeechSynthesisVoice): number {
  const virtues = [localService, !NOVELTY.test(voiceURI), isDefault, lang === navigator.language];
  return virtues.reduce((sum, has) => 2 * sum + Number(has), 0);
}

function listVoices(): SpeechSynthesisVoice[] {
  return (window.speechSynthesis?.getVoices() ?? []).toSorted((a, b) => merit(b) - merit(a));
}

/** The browser's voices, the best first: needing no network, then fit to be understood in a hall. They may come late. */
export function useVoices(): SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState(listVoices);
  useEffect(() => {
    const update = (): void => setVoices(listVoices());
    update();
    window.speechSynthesis?.addEventListener("voiceschanged", update);
    return () => window.speechSynthesis?.removeEventListener("voiceschanged", update);
  }, []);
  return voices;
}

/** Those of one language. No other voice is handed its words. */
export function voicesOf(language: Language, voices: readonly SpeechSynthesisVoice[]): SpeechSynthesisVoice[] {
  return voices.filter(({ lang }) => languageOf([lang]) === language);
}

/** What the host is told if some languages have no voice; `null` if each has one. */
export function voicesLacking(languages: readonly Language[], voices: readonly SpeechSynthesisVoice[]): string | null {
  if (voices.length === 0) return "This browser has no voices, so it cannot speak. Read aloud; the game goes on.";
  const lacking = languages.filter((language) => voicesOf(language, voices).length === 0);
  if (lacking.length === 0) return null;
  const names = listInWords(
    lacking.map((language) => LANGUAGES[language].inEnglish),
    "or",
  );
  return `This browser has no ${names} voice, so nothing is said in ${names}. Add one in this device's settings for speech, or read aloud.`;
}
