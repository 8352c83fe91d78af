import { EN, type Language, languageOf } from "@fairdraw/core/languages";
import { ENGLISH, loadWords, RoomWords } from "@fairdraw/core/room-words";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useState,
  useSyncExternalStore,
} from "react";
import { readerLocale, useLocale } from "@/browser/amounts.ts";

const Words = createContext<RoomWords | null>(null);

/** By language, or by locale for English. A second view of a language has it at once. */
const loaded = new Map<string, RoomWords>();

function english(locale: string): RoomWords {
  const key = `en ${locale}`;
  if (!loaded.has(key)) loaded.set(key, new RoomWords("en", EN, locale));
  return loaded.get(key) ?? ENGLISH;
}

/** A phone in a dead spot must not be left with English for the evening. */
const RETRY_MS = 5_000;

/** A language's words. Until they have come, it gives the last that it gave, or `null`; while they cannot be fetched, English. */
export function useLanguage(language: Language = "en"): RoomWords | null {
  const locale = useLocale();
  const [shown, setShown] = useState<RoomWords | null>(null);
  const atHand = language === "en" ? english(locale) : loaded.get(language);
  useEffect(() => {
    if (atHand) return setShown(atHand);
    let isWanted = true;
    let retry = 0;
    async function load(): Promise<void> {
      const words = await loadWords(language, readerLocale()).catch(() => null);
      if (words) loaded.set(language, words);
      if (!isWanted) return;
      setShown(words ?? english(readerLocale()));
      if (!words) retry = window.setTimeout(load, RETRY_MS);
    }
    load();
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [language, atHand]);
  return atHand ?? shown;
}

/** Gives what is inside it a language. It draws no element, so the outermost one inside must say its `lang`. */
export function InLanguage({ language, children }: { language?: Language; children: ReactNode }): ReactElement | null {
  const words = useLanguage(language);
  return words && <Words value={words}>{children}</Words>;
}

/** The words of the nearest {@link InLanguage}. Outside one, as on the host's own pages, they are English. */
export function useWords(): RoomWords {
  const locale = useLocale();
  return use(Words) ?? english(locale);
}

/** The language that this device asks for, if there is a catalogue for it. It is unknown until the page is live. */
export function useOwnLanguage(): Language | undefined {
  return useSyncExternalStore(
    () => () => {},
    () => languageOf(navigator.languages),
    () => undefined,
  );
}

/** Tells browsers and screen readers that the whole page is in the language of the nearest {@link InLanguage}. */
export function usePageLanguage(): void {
  const { language } = useWords();
  useEffect(() => {
    document.documentElement.lang = language;
    return () => {
      document.documentElement.lang = "en";
    };
  }, [language]);
}
