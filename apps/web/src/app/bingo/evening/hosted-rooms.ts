import type { Caller } from "@fairdraw/core/bingo/caller";
import { askToHost, type HostWorld, LiveHost, type RoomNotes, roomNotesSchema } from "@fairdraw/core/live";
import * as z from "zod/mini";
import { ownAddress } from "@/browser/public-address.ts";
import { readStored, type StorageKey, writeStored } from "@/browser/storage.ts";
import { NETWORK } from "@/live/network.ts";

export { invitationTo } from "../room/invitation-to.ts";

/** By the rooms' codes. They hold the keys, so they are in no record. */
const NOTES: StorageKey<Record<string, RoomNotes | null>> = {
  name: "fairdraw/hosted-rooms/1",
  schema: z.record(z.string(), z.catch(z.nullable(roomNotesSchema), null)),
  fallback: {},
};

const WORLD: HostWorld = {
  ...NETWORK,
  keep(code, notes) {
    const { [code]: _, ...others } = readStored(NOTES);
    writeStored(NOTES, notes ? { ...others, [code]: notes } : others);
  },
};

/** @throws `InputError` if this site has no relay, or it wants another host key. */
export async function checkRelay(hostKey: string): Promise<void> {
  await askToHost(ownAddress(), WORLD, hostKey);
}

/** @throws `InputError` if this site's relay refuses. */
export function openRoom(caller: Caller, order: { hostKey: string; each?: number }): Promise<LiveHost> {
  return LiveHost.open(caller, WORLD, { site: ownAddress(), ...order });
}

/** Hosts a room again; `null` if it was closed, or opened in another browser. */
export function takeUpRoom(caller: Caller, code: string): LiveHost | null {
  const notes = readStored(NOTES)[code];
  return notes ? new LiveHost(caller, WORLD, notes) : null;
}
