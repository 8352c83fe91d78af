import { spokenCall } from "@fairdraw/core/bingo/evening";
import type { BallCount } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Checkbox, Select } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import type { Preferences } from "./preferences.ts";
import { NO_VOICES, type Speech } from "./use-speech.ts";

interface VoiceOptionsProps {
  balls: BallCount;
  speech: Speech;
  preferences: Preferences;
  prefer: (change: Partial<Preferences>) => void;
}

/** Whether and how the calls are spoken. */
export function VoiceOptions({ balls, speech, preferences, prefer }: VoiceOptionsProps): ReactElement {
  const voices = speech.voices.map(({ voiceURI, name, lang, localService }) => ({
    value: voiceURI,
    label: `${name} (${lang}${localService ? "" : ", needs the network"})`,
  }));
  const sample = spokenCall(42, balls, preferences);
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
        {balls === 90 && (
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
