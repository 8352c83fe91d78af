import type { VOICE as EN, VOICE_FACTS as FACTS } from "./part-voice-en.ts";

export const VOICE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {};
