import {
  type HoldemOdds,
  type OddsQuestion,
  type OddsTask,
  type PartOfOdds,
  shareOdds,
} from "@fairdraw/core/poker/odds";
import { useEffect, useRef, useState } from "react";
import type { JobMessage } from "@/browser/serve-job.ts";

/** Long work waits for a pause in the painting or typing, so that each stroke does not start workers. */
const PAUSE_MS = 200;

/** A worker that has its tables built, for the next task. Only the workers load those. */
let spare: Worker | null = null;

/** Long work ends with its signal. Short work is left to finish, which is quicker than a new worker. */
async function runTask(task: OddsTask, onProgress: (done: number) => void, signal: AbortSignal): Promise<PartOfOdds> {
  if (task.isLong) {
    onProgress(0);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    signal.throwIfAborted();
  }
  const worker = spare ?? new Worker(new URL("./odds.worker.ts", import.meta.url));
  spare = null;
  return new Promise((resolve, reject) => {
    function stop(reason: string): void {
      worker.terminate();
      reject(new Error(reason));
    }
    const cancel = (): void => stop("Cancelled.");
    if (task.isLong) signal.addEventListener("abort", cancel);
    worker.onerror = (): void => stop("The work could not be finished. Reload the page and try again.");
    worker.onmessage = ({ data }: MessageEvent<JobMessage<PartOfOdds>>): void => {
      if (data.type === "refused") stop(data.message);
      else if (data.type === "done") {
        signal.removeEventListener("abort", cancel);
        spare?.terminate();
        spare = worker;
        resolve(data.result);
      } else if (task.isLong) onProgress(data.progress.done);
    };
    worker.postMessage(task);
  });
}

/** The odds of a question, as far as they are known. */
export interface FollowedOdds {
  /** The latest that were found, which may be those of an earlier question. */
  odds: HoldemOdds | null;
  isCurrent: boolean;
  /** From 0 to 1 while long work runs, and otherwise `null`. */
  progress: number | null;
  error: string | null;
}

/** Follows a question, unless it is `null`, on as many workers as are worth starting. */
export function useOdds(question: OddsQuestion | null): FollowedOdds {
  const wanted = JSON.stringify(question);
  const [found, setFound] = useState<{ asked: string; odds: HoldemOdds } | null>(null);
  const [news, setNews] = useState<{ asked: string; progress?: number; error?: string } | null>(null);
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    const asked: OddsQuestion | null = JSON.parse(wanted);
    if (asked === null) return;
    const controller = new AbortController();
    const { signal } = controller;
    function tell(latest: { progress?: number; error?: string }): void {
      if (!signal.aborted) setNews({ asked: wanted, ...latest });
    }
    queue.current = queue.current.then(async () => {
      if (signal.aborted) return;
      const threads = {
        cores: navigator.hardwareConcurrency,
        run: (task: OddsTask, onProgress: (done: number) => void) => runTask(task, onProgress, signal),
      };
      try {
        const odds = await shareOdds(asked, threads, (progress) => tell({ progress }));
        if (!signal.aborted) setFound({ asked: wanted, odds });
        tell({});
      } catch (error) {
        tell({ error: (error as Error).message });
        controller.abort();
      }
    });
    return () => {
      controller.abort();
      setNews(null);
    };
  }, [wanted]);

  const { progress = null, error = null } = news?.asked === wanted ? news : {};
  return { odds: found?.odds ?? null, isCurrent: found?.asked === wanted, progress, error };
}
