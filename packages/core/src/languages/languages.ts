import { InputError, tidy } from "../base/index.ts";
import type { Messages } from "./catalogue.ts";

/** What the room reads and hears: English, Spanish, French or German. */
export type Language = keyof typeof LANGUAGES;

interface LanguageEntry {
  /** In the language itself, and in English. */
  name: string;
  inEnglish: string;
  /** Whose way of writing numbers and lists it follows. */
  locale: string;
  load: () => Promise<Messages>;
}

/** The room's languages. A catalogue is fetched only when it is used. */
export const LANGUAGES: Record<"en" | "es" | "fr" | "de", LanguageEntry> = {
  en: { name: "English", inEnglish: "English", locale: "en-GB", load: async () => (await import("./en.ts")).EN },
  es: { name: "Español", inEnglish: "Spanish", locale: "es", load: async () => (await import("./es.ts")).ES },
  fr: { name: "Français", inEnglish: "French", locale: "fr", load: async () => (await import("./fr.ts")).FR },
  de: { name: "Deutsch", inEnglish: "German", locale: "de", load: async () => (await import("./de.ts")).DE },
};

/** In the order in which they are offered. */
export const LANGUAGE_CODES: Language[] = Object.keys(LANGUAGES) as Language[];

/** The first of a reader's language tags, such as `fr-CA`, that there is a catalogue for. */
export function languageOf(tags: readonly string[]): Language | undefined {
  const spoken = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return spoken.find((code): code is Language => Object.hasOwn(LANGUAGES, code));
}

/**
 * Reads a language by its code, a tag such as `es-MX`, or its name.
 * @throws {@link InputError} if there is no catalogue for it.
 */
export function parseLanguage(text: string): Language {
  const typed = tidy(String(text));
  const bare = (name: string): string => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const isNamed = (code: Language): boolean =>
    [LANGUAGES[code].name, LANGUAGES[code].inEnglish].map(bare).includes(bare(typed));
  const language = languageOf([typed]) ?? LANGUAGE_CODES.find(isNamed);
  if (language) return language;
  throw new InputError({ code: "no-such-language", typed, codes: LANGUAGE_CODES }, "language");
}
