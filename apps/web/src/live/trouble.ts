import type { Following } from "@fairdraw/core/live";

/** The message that says why what is on show may not be what is happening. */
export type Trouble = `live-${"closed" | "behind" | "no-host" | "gone"}`;

/** A room's trouble; `null` if it has none. */
export function troubleWith({ state, room }: Following): Trouble | null {
  if (room?.snapshot.closed) return "live-closed";
  return state === "live" || state === "connecting" ? null : `live-${state}`;
}
