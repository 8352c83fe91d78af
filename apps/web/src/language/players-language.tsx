import { LANGUAGE_CODES, LANGUAGES, type Language } from "@fairdraw/core/languages";
import type { ReactElement, ReactNode } from "react";
import * as z from "zod/mini";
import { type StorageKey, useStored } from "@/browser/storage.ts";
import { Select } from "@/ui/field.tsx";
import styles from "./players-language.module.css";
import { InLanguage, useOwnLanguage, usePageLanguage, useWords } from "./words.tsx";

const CHOSEN: StorageKey<Language | null> = {
  name: "fairdraw/players-language/1",
  schema: z.literal(LANGUAGE_CODES),
  fallback: null,
};

interface InPlayersLanguageProps {
  /** The evening's language, as far as it is known. */
  evening?: Language;
  /** Names the browser's tab. The page's metadata must have `title: null`, or Next may put its own back. */
  title: "card-page-title" | "door-title" | "verify-title";
  children: ReactNode;
}

function Tab({ title }: Pick<InPlayersLanguageProps, "title">): ReactElement {
  usePageLanguage();
  return <title>{`${useWords().say(title)} · Fairdraw`}</title>;
}

/**
 * A whole page in the language that its player chose, or else their device's, or else the evening's. It draws nothing
 * until that has come, so no other language flashes by.
 */
export function InPlayersLanguage({ evening, title, children }: InPlayersLanguageProps): ReactElement | null {
  const [chosen, own] = [useStored(CHOSEN), useOwnLanguage()];
  if (!chosen.isLive) return null;
  return (
    <InLanguage language={chosen.value ?? own ?? evening}>
      <Tab title={title} />
      {children}
    </InLanguage>
  );
}

const OPTIONS = LANGUAGE_CODES.map((value) => ({ value, label: LANGUAGES[value].name }));

/** A player's way to another language, which this browser remembers. The globe is for one who cannot read the page. */
export function LanguageChoice(): ReactElement {
  const [{ language, say }, { store }] = [useWords(), useStored(CHOSEN)];
  return (
    <div className={styles.choice}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="10" />
        <ellipse cx="12" cy="12" rx="4.5" ry="10" />
        <path d="M2 12h20" />
      </svg>
      <Select label={say("choose-language")} hidesLabel options={OPTIONS} value={language} onChange={store} />
    </div>
  );
}
