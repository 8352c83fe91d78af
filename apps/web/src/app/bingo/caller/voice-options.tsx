import { spokenCall } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { bindFields, Checkbox, Select } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { usePreferences } from "../storage/preferences.ts";
import { NO_VOICES, type Speech } from "./use-speech.ts";

/** Whether and how the calls are spoken. */
export function VoiceOptions({ speech }: { speech: Speech }): ReactElement {
  const { variant } = useEvening();
  const [preferences, prefer] = usePreferences();
  const bind = bindFields(preferences, prefer);
  const voices = speech.voices.map(({ voiceURI, name, lang, localService }) => ({
    value: voiceURI,
    label: `${name} (${lang}${localService ? "" : ", needs the network"})`,
  }));
  // An item of a list might be an answer.
  const sample = variant.showsText ? "Eyes down" : spokenCall(Math.min(42, variant.count), variant, preferences);
  const problem = voices.length === 0 ? NO_VOICES : speech.problem;
  return (
    <>
      {problem && <Notice tone="warning">{problem}</Notice>}
      <div>
        <Checkbox label="Say each call aloud" {...bind("speak")} />
        {!variant.showsText && <Checkbox label="Spell out the digits" {...bind("spellDigits")} />}
        {variant.nicknames.length > 0 && <Checkbox label="Use nicknames" {...bind("nicknames")} />}
      </div>
      {voices.length > 0 && (
        <>
          <Select label="Spoken by" options={voices} {...bind("voice")} />
          <Button onClick={() => speech.say(sample)}>Try the voice</Button>
        </>
      )}
      <Hint>{!variant.showsText && `A call goes “${sample}”. `}This browser remembers your choices.</Hint>
    </>
  );
}
