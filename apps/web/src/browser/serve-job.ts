import { InputError } from "@fairdraw/core/base";

/** How far a job has come, and what it has found so far. */
export interface JobProgress<Result> {
  done: number;
  total: number;
  soFar?: Result;
}

/** What a worker tells its page. */
export type JobMessage<Result> =
  | { type: "progress"; progress: JobProgress<Result> }
  | { type: "done"; result: Result }
  | { type: "refused"; message: string };

type Steps<Result> = Generator<JobProgress<Result>, Result> | AsyncGenerator<JobProgress<Result>, Result>;

const REPORT_EVERY_MS = 100;

/**
 * The worker's half of `useJob`. The work is a generator that yields its progress, as often as it
 * likes, and returns its result. The message of an `InputError` reaches the page.
 */
export function serveJob<Input, Result>(work: (input: Input) => Steps<Result>): void {
  const tell = (message: JobMessage<Result>): void => self.postMessage(message);

  self.onmessage = async ({ data }: MessageEvent<Input>): Promise<void> => {
    try {
      const steps = work(data);
      let reportedAt = Number.NEGATIVE_INFINITY;
      let step = await steps.next();
      for (; !step.done; step = await steps.next()) {
        if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
        tell({ type: "progress", progress: step.value });
        reportedAt = performance.now();
      }
      tell({ type: "done", result: step.value });
    } catch (error) {
      if (error instanceof InputError) tell({ type: "refused", message: error.message });
      // A rejected promise would never reach the page's error handler.
      else reportError(error);
    }
  };
}
