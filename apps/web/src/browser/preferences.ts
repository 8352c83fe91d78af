import { range } from "@fairdraw/core/base";
import { type Manner, PACE, usualManner } from "@fairdraw/core/bingo/evening";
import { LANGUAGE_CODES, type Language } from "@fairdraw/core/languages";
import * as z from "zod/mini";
import { type StorageKey, useStored } from "./storage.ts";

/** How this host likes to call. It belongs to the browser, and is no part of a record. */
export interface Preferences extends Manner {
  /** A voice's URI, or the empty text for the best at hand. It counts only in its own language. */
  voice: string;
  /** The language that each call is said in again, and its voice. */
  secondLanguage: Language | "";
  secondVoice: string;
  /** How long a song's clip is, and where in the song it starts, in seconds. */
  clipSeconds: number;
  clipFrom: number;
  /** Whether single keys act, which some assistive tools need switched off. */
  keys: boolean;
}

function keyOf(name: string, careHome: boolean): StorageKey<Preferences> {
  const usual = usualManner({ careHome });
  const schema = z.object({
    pace: z.catch(z.int().check(z.gte(PACE.min), z.lte(PACE.max)), usual.pace),
    speak: z.catch(z.boolean(), usual.speak),
    speed: z.catch(z.number().check(z.gte(0.5), z.lte(2)), usual.speed),
    twice: z.catch(z.boolean(), usual.twice),
    voice: z.catch(z.string(), ""),
    secondLanguage: z.catch(z.literal(["", ...LANGUAGE_CODES]), ""),
    secondVoice: z.catch(z.string(), ""),
    spellDigits: z.catch(z.boolean(), usual.spellDigits),
    nicknames: z.catch(z.boolean(), usual.nicknames),
    clipSeconds: z.catch(z.int().check(z.gte(1)), 20),
    clipFrom: z.catch(z.int().check(z.gte(0)), 30),
    keys: z.catch(z.boolean(), true),
  });
  return { name, schema, fallback: schema.parse({}) };
}

const IN_A_HALL = keyOf("fairdraw/bingo-preferences/1", false);
const IN_A_CARE_HOME = keyOf("fairdraw/care-home-preferences/1", true);

/** Where the preferences are kept. A care home has its own, so that one afternoon there changes no other evening. */
export function preferencesKey(careHome?: boolean): StorageKey<Preferences> {
  return careHome ? IN_A_CARE_HOME : IN_A_HALL;
}

/** Every pace, as a list offers it. */
export const PACES = range(PACE.min, PACE.max).map((seconds) => ({ value: seconds, label: `${seconds} s` }));

/** The preferences, and the way to change some for good. */
export function usePreferences(careHome?: boolean): [Preferences, (change: Partial<Preferences>) => void] {
  const { value, store } = useStored(preferencesKey(careHome));
  return [value, (change) => store({ ...value, ...change })];
}
