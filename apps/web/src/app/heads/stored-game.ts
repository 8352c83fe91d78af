import { type CountHeadsSettings, checkSettings } from "@fairdraw/core/count-heads";
import { parseSeed } from "@fairdraw/core/random";
import * as z from "zod/mini";
import type { StorageKey } from "@/browser/storage.ts";

/** A game, and how far it has been shown. */
export interface KeptGame {
  seed: string;
  settings: CountHeadsSettings;
  steps?: number;
}

/** The game on the table, until it is left. */
export const STORED_GAME: StorageKey<KeptGame | null> = {
  name: "fairdraw/heads/1",
  schema: z.object({
    seed: z.pipe(
      z.string(),
      z.transform((seed: string) => parseSeed(seed)),
    ),
    settings: z.pipe(
      z.object({ capacity: z.number(), initial: z.number(), rounds: z.number() }),
      z.transform(checkSettings),
    ),
    steps: z.number(),
  }),
  fallback: null,
};
