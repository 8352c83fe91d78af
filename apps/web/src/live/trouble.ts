import type { Following } from "@fairdraw/core/live";
import { say } from "@fairdraw/core/words";

/** Why what is on show may not be what is happening; `null` if it is. */
export function troubleWith({ state, room }: Following): string | null {
  if (room?.snapshot.closed) return "The host has closed this room, so no more calls come here.";
  return state === "live" || state === "connecting" ? null : say({ code: "room-state", state });
}
