import type { Draft, SavedEvening } from "../evening/index.ts";
import type { WaitingClaim } from "./phone-claims.ts";
import type { Scene } from "./scene.ts";

/** Time, as a `Caller` is given it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Runs something once after a wait, and returns the way to call that off. */
  after(milliseconds: number, run: () => void): () => void;
}

/** The clock that the apps give. */
export const SYSTEM_CLOCK: Clock = {
  now: () => Date.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** What is saved for the host alone. No result depends on it. */
export interface HostNotes {
  /** The seconds between automatic calls. */
  pace: number;
  /** The set-up as it is typed, until the evening starts. */
  draft?: Draft;
  scene?: Scene;
  /** True claims from phones that the host has yet to accept. */
  claims?: readonly WaitingClaim[];
}

/** All that a `Caller` needs from outside. */
export interface World {
  clock: Clock;
  /** Stores the evening. It resolves to `null` or, since the game must go on, to why it could not. */
  save(evening: SavedEvening, host: HostNotes): Promise<string | null>;
  /** Whether the host is asked before a step that changes a share. If not, as for a script, it is only followed by a warning. */
  asks: boolean;
  /** How soon after a press a second one counts as the same. */
  doublePressMs: number;
}
