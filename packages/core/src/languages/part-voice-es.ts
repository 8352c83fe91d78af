import type { VOICE as EN, VOICE_FACTS as FACTS } from "./part-voice-en.ts";

export const VOICE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Speech
  "speed-of-speech": "Velocidad de la voz",
  "speed-name": "{speed, select, slowest {Muy lenta} slow {Lenta} quick {Rápida} quickest {Muy rápida} other {Normal}}",
  "phone-has-bingo": "¡Bingo! Hay un cartón ganador en un teléfono.",
};
