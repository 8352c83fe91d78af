export { type Audience, audienceFields, audienceIn } from "./audience.ts";
export type { MessageCode, Messages, Translation } from "./catalogue.ts";
export { EN } from "./en.ts";
export { LANGUAGE_CODES, LANGUAGES, type Language, languageOf, parseLanguage } from "./languages.ts";
export type { PatternTitle } from "./pattern-title.ts";
