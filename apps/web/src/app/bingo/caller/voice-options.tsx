import { spokenCall } from "@fairdraw/core/bingo/variants";
import { ENGLISH, type RoomWords } from "@fairdraw/core/room-words";
import type { ReactElement } from "react";
import { useLanguage } from "@/language/words.tsx";
import type { Speech } from "@/speech/use-speech.ts";
import { VoiceFields } from "@/speech/voice-fields.tsx";
import { bindFields, Checkbox } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** Whether and how the calls are spoken. */
export function VoiceOptions({ speech }: { speech: Speech }): ReactElement {
  const { variant } = useEvening();
  const { preferences, prefer, languages } = speech;
  const bind = bindFields(preferences, prefer);
  const words = useLanguage(languages[0]) ?? ENGLISH;
  const ball = ({ tell }: RoomWords): string => spokenCall(Math.min(42, variant.count), variant, preferences, tell);
  const hasNicknames = variant.nicknames.length > 0 && languages.includes("en");
  return (
    <>
      <div>
        <Checkbox label="Say each call aloud" {...bind("speak")} />
        <Checkbox label="Say it twice" {...bind("twice")} />
        {!variant.showsText && <Checkbox label="Spell out the digits" {...bind("spellDigits")} />}
        {hasNicknames && <Checkbox label="Use nicknames" {...bind("nicknames")} />}
      </div>
      {/* An item of a list might be an answer. */}
      <VoiceFields speech={speech} sample={variant.showsText ? words.say("eyes-down") : ball} />
      <Hint>{!variant.showsText && `A call goes “${ball(words)}”. `}This browser remembers your choices.</Hint>
    </>
  );
}
