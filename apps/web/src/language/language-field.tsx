import { LANGUAGE_CODES, LANGUAGES, type Language } from "@fairdraw/core/languages";
import type { ReactElement } from "react";
import { Select } from "@/ui/field.tsx";

/** A language as the host's lists offer it. */
export function languageOption(value: Language): { value: Language; label: string } {
  return { value, label: LANGUAGES[value].inEnglish };
}

/** The host's choice of what the room reads and hears. */
export function LanguageField(props: { value?: Language; onChange: (language: Language) => void }): ReactElement {
  const { value = "en", onChange } = props;
  return <Select label="The room's language" options={LANGUAGE_CODES.map(languageOption)} {...{ value, onChange }} />;
}
