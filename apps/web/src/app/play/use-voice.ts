import { callLine } from "@fairdraw/core/bingo/evening";
import type { FollowedRoom } from "@fairdraw/core/live";
import { useEffect, useEffectEvent, useRef } from "react";
import * as z from "zod/mini";
import { type StorageKey, useStored } from "@/browser/storage.ts";
import { useWords } from "@/language/words.tsx";
import { type Line, type Speech, useSpeech } from "@/speech/use-speech.ts";

/** Apart from the caller's setting, or a host who also plays would hear each call twice. */
const SPEAKS: StorageKey<boolean> = { name: "fairdraw/live-speaks/1", schema: z.boolean(), fallback: false };

/** Whether this phone says the calls. */
export interface Voice {
  isOn: boolean;
  turn: (isOn: boolean) => void;
  sayIfOn: (line: Line) => void;
  speech: Speech;
  hasFailed: boolean;
}

/** Says each new call and answer, if the player wants that. After a dead spot it says only the latest. */
export function useVoice({ calls, variant, view: { game, settings } }: FollowedRoom): Voice {
  const { value: isOn, store } = useStored(SPEAKS);
  const own = useWords().language;
  // A list is not translated, so it needs a voice of the evening's language.
  const language = variant.showsText && !variant.playsSongs ? settings.language : own;
  const speech = useSpeech({ language, careHome: settings.careHome }, isOn);
  const told = useRef(game);
  const words: Line = callLine(game, variant, speech.preferences) ?? (({ say }) => say("eyes-down"));

  const tell = useEffectEvent((before: typeof game): void => {
    if (!isOn || game.over) return;
    const revealed = game.revealed?.findLast((item) => !before.revealed?.includes(item));
    if (calls.length > (before.number === game.number ? before.calls.length : 0)) speech.say(words);
    else if (revealed) speech.say(variant.nameOf(revealed));
  });

  useEffect(() => {
    tell(told.current);
    told.current = game;
  }, [game]);

  function turn(wanted: boolean): void {
    store(wanted);
    // iOS stays silent until some speech has begun within a tap.
    if (wanted) speech.say(words);
  }

  return {
    isOn,
    turn,
    speech,
    sayIfOn: (news) => isOn && speech.say(news),
    hasFailed: isOn && speech.problem !== null,
  };
}
