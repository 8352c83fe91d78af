export const VOICE = {
  // Speech
  "speed-of-speech": "Speed of speech",
  "speed-name": "{speed, select, slowest {Very slow} slow {Slow} quick {Quick} quickest {Very quick} other {Usual}}",
  "phone-has-bingo": "Bingo! A phone has a winning card.",
} as const;

export const VOICE_FACTS = [] as const;
