import { range } from "@fairdraw/core/base";
import { DEFAULT_PACE, PACE } from "@fairdraw/core/bingo/evening";
import * as z from "zod/mini";
import { type StorageKey, useStored } from "@/browser/storage.ts";

const schema = z.object({
  /** The seconds between automatic calls that a new evening starts with. */
  pace: z.catch(z.int().check(z.gte(PACE.min), z.lte(PACE.max)), DEFAULT_PACE),
  speak: z.catch(z.boolean(), false),
  /** A voice's URI, or the empty text for the best at hand. */
  voice: z.catch(z.string(), ""),
  spellDigits: z.catch(z.boolean(), false),
  nicknames: z.catch(z.boolean(), false),
  /** How long a song's clip is, and where in the song it starts, in seconds. */
  clipSeconds: z.catch(z.int().check(z.gte(1)), 20),
  clipFrom: z.catch(z.int().check(z.gte(0)), 30),
  /** Whether single keys act, which some assistive tools need switched off. */
  keys: z.catch(z.boolean(), true),
});

/** How this host likes to call. It belongs to the browser, and is no part of a record. */
export type Preferences = z.infer<typeof schema>;

/** Where the preferences are kept. */
export const PREFERENCES: StorageKey<Preferences> = {
  name: "fairdraw/bingo-preferences/1",
  schema,
  fallback: schema.parse({}),
};

/** Every pace, as a list offers it. */
export const PACES = range(PACE.min, PACE.max).map((seconds) => ({ value: seconds, label: `${seconds} s` }));

/** The preferences, and the way to change some for good. */
export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  const { value, store } = useStored(PREFERENCES);
  return [value, (change) => store({ ...value, ...change })];
}
