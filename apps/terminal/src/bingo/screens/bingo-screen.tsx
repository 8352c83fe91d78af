import type { HeldFile } from "@fairdraw/cli/held-file";
import { BingoEvening, checkEveningSettings, type EveningSettings } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useEffect, useState } from "react";
import { HostedEvening } from "../../saving/hosted-evening.ts";
import { type Preferences, readPreferences } from "../read-flags.ts";
import { CallerScreen, type CallerScreenProps } from "./calling/caller-screen.tsx";
import type { Setup } from "./setup/setup.ts";
import { SetupScreen } from "./setup/setup-screen.tsx";

/** What the flags chose. From the menu there is at most a seed. */
export interface BingoScreenProps {
  settings?: EveningSettings;
  preferences?: Preferences;
  seed?: string;
  word?: string;
  /** Where to save a new evening, if not in the data folder. */
  file?: HeldFile;
  /** An evening to go on with, in place of the set-up. */
  resumed?: HostedEvening;
}

/** Bingo: the set-up, then the caller. */
export function BingoScreen({ settings, preferences, seed, word, file, resumed }: BingoScreenProps): ReactElement {
  const [first] = useState<Setup>(() => ({
    settings: settings ?? checkEveningSettings({}),
    preferences: preferences ?? readPreferences({}),
    seed,
  }));
  const [calling, setCalling] = useState<CallerScreenProps | undefined>(
    resumed && { evening: resumed, preferences: first.preferences, isResumed: true },
  );
  useEffect(() => () => file?.release(), [file]);
  if (calling) return <CallerScreen {...calling} />;

  const start = (setup: Setup): void => {
    const evening = new BingoEvening(setup.settings, { seed: setup.seed });
    if (word) evening.play({ type: "word", word });
    setCalling({ evening: HostedEvening.start(evening, file), preferences: setup.preferences, isResumed: false });
  };
  const resume = (path: string, setup: Setup): void =>
    setCalling({ evening: HostedEvening.resume(path), preferences: setup.preferences, isResumed: true });
  return <SetupScreen first={first} offersResume={file === undefined} onStart={start} onResume={resume} />;
}
