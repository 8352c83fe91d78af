import { LANGUAGE_CODES, LANGUAGES, type Language, type MessageCode } from "@fairdraw/core/languages";
import type { ReactElement } from "react";

/** A message that has no values, in each language. It is for the build, and pages that cannot fetch a catalogue. */
export function inEveryLanguage(code: MessageCode): Promise<[Language, string][]> {
  return Promise.all(LANGUAGE_CODES.map(async (language) => [language, (await LANGUAGES[language].load())[code]]));
}

/** A player's page before its script has run, or without any: nothing tells yet which language they read. */
export async function NoScript({ message }: { message: MessageCode }): Promise<ReactElement> {
  return (
    <>
      <title>Fairdraw</title>
      <noscript>
        {(await inEveryLanguage(message)).map(([language, text]) => (
          <p key={language} lang={language} style={{ padding: "1em" }}>
            {text}
          </p>
        ))}
      </noscript>
    </>
  );
}
