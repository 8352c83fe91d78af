import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { InputError } from "@fairdraw/core/base";
import {
  finish,
  type HoldemOdds,
  type OddsQuestion,
  type OddsTask,
  type PartOfOdds,
  shareOdds,
  workOnTask,
} from "@fairdraw/core/poker/odds";
import type { OddsMessage } from "./odds-worker.ts";

/** This file lies two folders below the package, both as source and in a chunk of the bundle. */
const WORKER = new URL("../../dist/odds-worker.js", import.meta.url);
/** With the usual limits, each thread lets tens of megabytes of garbage pile up. */
const SMALL_HEAP = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 96 };

/**
 * Finds odds, on other threads if that is long work. Only long work tells its progress, from 0 to 1.
 * @param signal Ends the threads, after which the promise never settles.
 */
export async function oddsOnThreads(
  question: OddsQuestion,
  onProgress: (done: number) => void,
  signal?: AbortSignal,
): Promise<HoldemOdds> {
  const workers: Worker[] = [];
  function stop(): void {
    for (const worker of workers) void worker.removeAllListeners("message").terminate();
  }
  async function run(task: OddsTask, report: (done: number) => void): Promise<PartOfOdds> {
    if (!task.isLong) return finish(workOnTask(task));
    const worker = new Worker(WORKER, { workerData: task, resourceLimits: SMALL_HEAP });
    workers.push(worker);
    report(0);
    return new Promise((resolve, reject) => {
      worker.on("error", reject).on("message", (message: OddsMessage) => {
        if ("done" in message) report(message.done);
        else if ("found" in message) resolve(message.found);
        else reject(new InputError(message.refusal));
      });
    });
  }

  signal?.addEventListener("abort", stop);
  try {
    return await shareOdds(question, { cores: availableParallelism(), run }, onProgress);
  } finally {
    stop();
  }
}
