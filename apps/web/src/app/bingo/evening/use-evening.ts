import type { Caller, CallerSnapshot } from "@fairdraw/core/bingo/caller";
import type { Draft } from "@fairdraw/core/bingo/evening";
import type { BingoRecord } from "@fairdraw/core/records";
import { createContext, use, useSyncExternalStore } from "react";
import { preferencesKey } from "@/browser/preferences.ts";
import { readStored, writeStored } from "@/browser/storage.ts";
import type { TabEvening } from "../storage/tab-evening.ts";

/** The evening that a page shows, and the ways to another. */
export interface OpenedEvening {
  tab: TabEvening;
  /** Opens another in its place. */
  switchTo: (tab: TabEvening) => void;
  /** Leaves it stored, and goes to the set-up of a new one. */
  leave: () => void;
}

/** `OpenEvening` fills it in. */
export const EveningContext = createContext<OpenedEvening | null>(null);

/** What every view of an evening works with. */
export interface Evening extends CallerSnapshot, OpenedEvening, Pick<Caller, "dispatch" | "press"> {
  /** Changes fields of the set-up. */
  edit: (changes: Partial<Draft>) => void;
  /** Sets the seconds between automatic calls, for later evenings too. */
  setPace: (seconds: number) => void;
  /** It holds the seed of an open game, so it is for a file and never for a screen. */
  record: () => BingoRecord;
}

/** The page's evening, kept up to date. */
export function useEvening(): Evening {
  const opened = use(EveningContext) as OpenedEvening;
  const { caller, record } = opened.tab;
  const { dispatch, press } = caller;
  const edit = (changes: Partial<Draft>): void => press({ type: "edit", changes });
  const snapshot = useSyncExternalStore(caller.subscribe, caller.snapshot);

  function setPace(seconds: number): void {
    press({ type: "pace", seconds });
    const key = preferencesKey(snapshot.view.settings.careHome);
    writeStored(key, { ...readStored(key), pace: seconds });
  }

  return { ...snapshot, ...opened, dispatch, press, edit, setPace, record };
}
