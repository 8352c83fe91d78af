import type { VOICE as EN, VOICE_FACTS as FACTS } from "./part-voice-en.ts";

export const VOICE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Speech
  "speed-of-speech": "Sprechtempo",
  "speed-name":
    "{speed, select, slowest {Sehr langsam} slow {Langsam} quick {Schnell} quickest {Sehr schnell} other {Normal}}",
  "phone-has-bingo": "Bingo! Auf einem Handy ist eine Gewinnkarte.",
};
