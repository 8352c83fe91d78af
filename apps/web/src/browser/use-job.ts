import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { JobMessage, JobProgress } from "./serve-job.ts";

/** Long work in a worker, as a page sees it. */
export interface Job<Input, Result> {
  /** `null` unless the job is running. The total is 0 until the worker has reported. */
  progress: JobProgress<Result> | null;
  /** The latest result: the final one, or what had been found when the job last reported. */
  result: Result | null;
  error: string | null;
  /** Starts the work, in place of any that is running. The old result stays until there is a new one. */
  start: (input: Input, onDone?: (result: Result) => void) => void;
  /** Stops at once, and keeps the result so far. */
  cancel: () => void;
}

/**
 * Runs a worker that calls `serveJob`. It is loaded on first use and kept for the next.
 * @example
 * const job = useJob<Order, Tally>(() => new Worker(new URL("./tally.worker.ts", import.meta.url)));
 */
export function useJob<Input, Result>(createWorker: () => Worker): Job<Input, Result> {
  const worker = useRef<Worker | null>(null);
  const [progress, setProgress] = useState<JobProgress<Result> | null>(null);
  const [result, setResult] = useState<Result | null>(null);
  const [error, setError] = useState<string | null>(null);

  useEffect(
    () => () => {
      worker.current?.terminate();
      worker.current = null;
    },
    [],
  );

  function cancel(): void {
    // A worker has a listener only while it is busy.
    if (worker.current?.onmessage) {
      worker.current.onmessage = null;
      worker.current.terminate();
      worker.current = null;
    }
    setProgress(null);
  }

  function start(input: Input, onDone?: (result: Result) => void): void {
    cancel();
    worker.current ??= createWorker();
    const running = worker.current;
    running.onerror = (): void => {
      cancel();
      setError("The work could not be finished. Reload the page and try again.");
    };
    running.onmessage = ({ data }: MessageEvent<JobMessage<Result>>): void => {
      if (data.type === "progress") {
        setProgress(data.progress);
        if (data.progress.soFar !== undefined) setResult(data.progress.soFar);
        return;
      }
      running.onmessage = null;
      setProgress(null);
      if (data.type === "refused") {
        setError(data.message);
      } else {
        setResult(data.result);
        onDone?.(data.result);
      }
    };
    setError(null);
    setProgress({ done: 0, total: 0 });
    running.postMessage(input);
  }

  return { progress, result, error, start, cancel };
}

/**
 * A job that follows its input, unless that is `null`. Outdated work is left to finish, which is quicker than a new
 * worker that must build its tables again, and then only the latest input is worked on.
 * @returns The job, and whether its result is that of this input.
 */
export function useFollowingJob<Input, Result>(
  createWorker: () => Worker,
  input: Input | null,
): Job<Input, Result> & { isCurrent: boolean } {
  const job = useJob<Input, Result>(createWorker);
  const [started, setStarted] = useState<string | null>(null);
  const wanted = JSON.stringify(input);
  const isIdle = job.progress === null;
  const isDue = isIdle && started !== wanted;

  const start = useEffectEvent((key: string): void => {
    setStarted(key);
    if (input !== null) job.start(input);
  });
  useEffect(() => {
    if (isDue) start(wanted);
  }, [isDue, wanted]);

  return { ...job, isCurrent: isIdle && !isDue };
}
