import { InputError } from "@fairdraw/core/base";
import { CURRENCY_CODES } from "@fairdraw/core/money";
import { keptRaffleSchema } from "@fairdraw/core/records";
import { createStore } from "idb-keyval";
import * as z from "zod/mini";
import { checkStored, DAMAGED, GameStore, type StoredGame } from "@/browser/game-store.ts";

/** The raffles that this browser keeps, apart from those of an evening. */
export const RAFFLES = new GameStore(
  "raffle",
  createStore("fairdraw-raffle", "raffles"),
  "fairdraw/this-tabs-raffle/1",
);

const contents = z.object({ kept: keptRaffleSchema, currency: z.literal(CURRENCY_CODES) });

/** What is stored of a raffle, as JSON. */
export type StoredRaffle = z.infer<typeof contents>;

/**
 * Reads what was found in the store.
 * @throws `InputError` if it is damaged or from a newer Fairdraw.
 */
export function readStoredRaffle(found: unknown): StoredRaffle & StoredGame {
  const stored = checkStored(found);
  try {
    return { ...stored, ...contents.parse(JSON.parse(stored.record)) };
  } catch {
    throw new InputError(DAMAGED);
  }
}
