import { LANGUAGE_CODES, LANGUAGES } from "@fairdraw/core/languages";
import type { ReactElement } from "react";
import { languageOption } from "@/language/language-field.tsx";
import { Button } from "@/ui/button.tsx";
import { bindFields, Select } from "@/ui/field.tsx";
import { Columns } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SpeedField } from "./speed-field.tsx";
import type { Line, Speech } from "./use-speech.ts";
import { voicesLacking, voicesOf } from "./voices.ts";

function VoiceField({ speech, name }: { speech: Speech; name: "voice" | "secondVoice" }): ReactElement | null {
  const language = speech.languages.at(name === "voice" ? 0 : 1);
  const options = (language ? voicesOf(language, speech.voices) : []).map(({ voiceURI, name, lang, localService }) => ({
    value: voiceURI,
    label: `${name} (${lang}${localService ? "" : ", needs the network"})`,
  }));
  if (!language || options.length === 0) return null;
  const label = name === "voice" ? "Spoken by" : `${LANGUAGES[language].inEnglish} voice`;
  return <Select label={label} options={options} {...bindFields(speech.preferences, speech.prefer)(name)} />;
}

/** The host's choice of voices, their speed and a second language, which is not offered for people's own text. */
export function VoiceFields({ speech, sample }: { speech: Speech; sample: Line }): ReactElement {
  const { languages, voices, prefer } = speech;
  const problem = voicesLacking(languages, voices) ?? speech.problem;
  const others = LANGUAGE_CODES.filter((code) => code !== languages[0]).map(languageOption);
  return (
    <>
      {problem && <Notice tone="warning">{problem}</Notice>}
      {voices.length > 0 && (
        <>
          <Columns least="12rem">
            <VoiceField speech={speech} name="voice" />
            <SpeedField speech={speech} />
            {(typeof sample !== "string" || languages.length > 1) && (
              <>
                <Select
                  label="And again in"
                  options={[{ value: "" as const, label: "No other language" }, ...others]}
                  value={languages.at(1) ?? ""}
                  onChange={(secondLanguage) => prefer({ secondLanguage })}
                />
                <VoiceField speech={speech} name="secondVoice" />
              </>
            )}
          </Columns>
          <Button onClick={() => speech.say(sample)}>Try the voice</Button>
        </>
      )}
    </>
  );
}
