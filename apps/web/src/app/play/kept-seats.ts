import { type SeatNotes, seatNotesSchema } from "@fairdraw/core/live";
import * as z from "zod/mini";
import { readStored, removeStored, type StorageKey, writeStored } from "@/browser/storage.ts";

const MOST_ROOMS = 10;
/** A host can take a room up again long after the relay has let it go. */
const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** The rooms whose notes are kept, the latest first. */
const ROOMS: StorageKey<{ code: string; visited: number }[]> = {
  name: "fairdraw/live-rooms-visited/1",
  schema: z.array(z.object({ code: z.string(), visited: z.number() })),
  fallback: [],
};

/** Where this browser keeps its seat in a room. */
export function seatKey(code: string): StorageKey<SeatNotes | null> {
  return { name: `fairdraw/live-seat/${code}/1`, schema: seatNotesSchema, fallback: null };
}

/** Makes a room the latest, and clears out the old ones. */
export function noteVisit(code: string): void {
  const now = Date.now();
  const others = readStored(ROOMS).filter((room) => room.code !== code);
  const recent = others.filter(({ visited }) => now - visited < KEPT_FOR_MS).slice(0, MOST_ROOMS - 1);
  for (const room of others) if (!recent.includes(room)) removeStored(seatKey(room.code));
  writeStored(ROOMS, [{ code, visited: now }, ...recent]);
}

/** The code of the latest room in which this browser has a seat. */
export function lastRoom(): string | undefined {
  return readStored(ROOMS).find(({ code }) => readStored(seatKey(code))?.seat)?.code;
}
