import type { VOICE as EN, VOICE_FACTS as FACTS } from "./part-voice-en.ts";

export const VOICE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Speech
  "speed-of-speech": "Vitesse de la voix",
  "speed-name":
    "{speed, select, slowest {Très lente} slow {Lente} quick {Rapide} quickest {Très rapide} other {Normale}}",
  "phone-has-bingo": "Bingo ! Un téléphone a un carton gagnant.",
};
