import type { EN } from "./en.ts";
import type { PatternTitle } from "./pattern-title.ts";
import type { SHARED_FACTS } from "./shared-facts.ts";

/** A message that only the room is told. */
export type MessageCode = keyof typeof EN;

/** A language other than English: every message, every shared fact and every pattern's title, in ICU's syntax. */
export type Translation = Record<MessageCode | (typeof SHARED_FACTS)[number]["code"] | PatternTitle, string>;

/** Any language's catalogue. English has its facts in `words`, and its titles with the patterns. */
export type Messages = Record<MessageCode, string> & Partial<Translation>;
