import { useEffect, useState } from "react";

/** The browser's speech, as far as it has any. */
export interface Speech {
  /** English ones first, since the calls are in English, and of those the ones that need no network. */
  voices: SpeechSynthesisVoice[];
  /** Why the last words were not heard. */
  problem: string | null;
  say: (words: string) => void;
}

/** What the host is told when there is nothing to speak with. */
export const NO_VOICES = "This browser has no voices, so it cannot say the calls. Read them out; the game goes on.";
const VOICE_FAILED = "The voice could not speak. Choose another under Voice, or read the calls out; the game goes on.";

function listVoices(): SpeechSynthesisVoice[] {
  const merit = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.lang.startsWith("en")) + 2 * Number(voice.localService) + Number(voice.default);
  return (window.speechSynthesis?.getVoices() ?? []).toSorted((a, b) => merit(b) - merit(a));
}

/** @param chosen The URI of the voice to use, if the browser has it. */
export function useSpeech(chosen: string): Speech {
  const [voices, setVoices] = useState(listVoices);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    const update = (): void => setVoices(listVoices());
    update();
    window.speechSynthesis?.addEventListener("voiceschanged", update);
    return () => window.speechSynthesis?.removeEventListener("voiceschanged", update);
  }, []);

  function say(words: string): void {
    const voice = voices.find(({ voiceURI }) => voiceURI === chosen) ?? voices.at(0);
    setProblem(voice ? null : NO_VOICES);
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.rate = 0.9;
    utterance.onerror = ({ error }): void => {
      if (error !== "canceled" && error !== "interrupted") setProblem(VOICE_FAILED);
    };
    // A queue would fall behind the board.
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

  return { voices, problem, say };
}
