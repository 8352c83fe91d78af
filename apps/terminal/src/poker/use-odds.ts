import type { HoldemOdds, OddsQuestion } from "@fairdraw/core/poker/odds";
import { useEffect, useRef, useState } from "react";
import { oddsOnThreads } from "./odds-threads.ts";

/** A search for odds, as a screen sees it. */
export interface OddsSearch {
  /** From 0 to 1 while long work runs, and otherwise `null`. */
  progress: number | null;
  /** Why the last search failed. */
  failure: string | null;
  /** Resolves when short work is done or long work has begun, so that keys wait for the one and not the other. */
  start(question: OddsQuestion, onFound: (odds: HoldemOdds) => void): Promise<void>;
  cancel(): void;
}

/** Finds odds for a screen. Its threads end with the screen. */
export function useOdds(): OddsSearch {
  const running = useRef<AbortController | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  function cancel(): void {
    running.current?.abort();
    setProgress(null);
    setFailure(null);
  }

  function start(question: OddsQuestion, onFound: (odds: HoldemOdds) => void): Promise<void> {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    return new Promise((resolve) => {
      const show = (done: number | null): void => resolve(setProgress(done));
      void oddsOnThreads(question, show, signal)
        .then(onFound, (error: Error) => setFailure(error.message))
        .finally(() => show(null));
    });
  }

  return { progress, failure, start, cancel };
}
