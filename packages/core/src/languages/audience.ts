import { type Language, languageOf } from "./languages.ts";

/** Whom an evening is for, as its settings say and its links carry. */
export interface Audience {
  /** Absent for English. */
  language?: Language;
  careHome?: boolean;
}

/** The fields that a link gains: none for an English evening. They go before its last, whose lack shows a cut. */
export function audienceFields({ language = "en", careHome }: Audience): Record<string, string | number> {
  return { ...(language !== "en" && { lang: language }), ...(careHome && { care: 1 }) };
}

/** Whom a link is for. It never refuses: a damaged link is explained in its language, and an unknown one is passed over. */
export function audienceIn(link: string): Audience {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1).replace(/\s/g, ""));
  const language = languageOf(fields.getAll("lang")) ?? "en";
  return { ...(language !== "en" && { language }), ...(fields.get("care") === "1" && { careHome: true }) };
}
