import { createContext } from "react";

/** What the app does for the screen that is open. */
export interface Session {
  /** Opens the menu; `undefined` while it is open. */
  goHome?: () => void;
  /** Hears which seed is on show, so that the last game's can be printed in full when the app closes. */
  onSeed?: (seed: string | undefined) => void;
  /** Hears what to print when the app closes, such as where a game was saved. */
  onFarewell?: (lines: readonly string[]) => void;
  /** Hears of work that must be done before the process ends. */
  beforeExit?: (job: () => Promise<void>) => void;
  /** What must be seen on every page, in place of its status. */
  alert?: string;
  /** What `q` does, where something must be asked before the app is left. */
  quit?: () => void;
  openHelp?: () => void;
}

/** Provided by the app, and added to by each screen's frame. */
export const SessionContext = createContext<Session>({});
