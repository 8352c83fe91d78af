import { spokenCall } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Checkbox, Select } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { usePreferences } from "../storage/preferences.ts";
import { NO_VOICES, type Speech } from "./use-speech.ts";

/** Whether and how the calls are spoken. */
export function VoiceOptions({ speech }: { speech: Speech }): ReactElement {
  const { variant } = useEvening();
  const [preferences, prefer] = usePreferences();
  const voices = speech.voices.map(({ voiceURI, name, lang, localService }) => ({
    value: voiceURI,
    label: `${name} (${lang}${localService ? "" : ", needs the network"})`,
  }));
  const sample = spokenCall(Math.min(42, variant.balls), variant, preferences);
  const problem = voices.length === 0 ? NO_VOICES : speech.problem;
  return (
    <>
      {problem && <Notice tone="warning">{problem}</Notice>}
      <div>
        <Checkbox label="Say each call aloud" checked={preferences.speak} onChange={(speak) => prefer({ speak })} />
        <Checkbox
          label="Spell out the digits"
          checked={preferences.spellDigits}
          onChange={(spellDigits) => prefer({ spellDigits })}
        />
        {variant.nicknames.length > 0 && (
          <Checkbox
            label="Use nicknames"
            checked={preferences.nicknames}
            onChange={(nicknames) => prefer({ nicknames })}
          />
        )}
      </div>
      {voices.length > 0 && (
        <>
          <Select
            label="Spoken by"
            options={voices}
            value={preferences.voice}
            onChange={(voice) => prefer({ voice })}
          />
          <Button onClick={() => speech.say(sample)}>Try the voice</Button>
        </>
      )}
      <Hint>A call goes “{sample}”. This browser remembers your choices.</Hint>
    </>
  );
}
