import { LANGUAGE_CODES, type Language } from "@fairdraw/core/languages";
import { listInWords } from "@fairdraw/core/words";
import type { Field } from "./form.tsx";

/** Asks what the room reads, for `parseLanguage`. */
export function languageField(initial: Language = "en"): Field<"language"> {
  return { name: "language", label: "Language", initial, hint: `the room's: ${listInWords(LANGUAGE_CODES, "or")}` };
}
