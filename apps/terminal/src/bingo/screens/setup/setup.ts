import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import type { Preferences } from "../../read-flags.ts";

/** All that the host chooses before the first ball. */
export interface Setup {
  settings: EveningSettings;
  preferences: Preferences;
  /** A typed seed, for a replay. */
  seed?: string;
}

/** A page that changes part of the set-up. */
export interface SetupPageProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
  onBack: () => void;
}
