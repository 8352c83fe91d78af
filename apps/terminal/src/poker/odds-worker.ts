import { parentPort, workerData } from "node:worker_threads";
import { attempt } from "@fairdraw/core/base";
import { finish, type PartOfOdds, workOnTask } from "@fairdraw/core/poker/odds";

/** What a thread tells: how far it has come, and at last what it found or why it refused. */
export type OddsMessage = { done: number } | { found: PartOfOdds } | { refusal: string };

const REPORT_EVERY_MS = 100;

const tell = (message: OddsMessage): void => parentPort?.postMessage(message);
let due = 0;
const outcome = attempt(() =>
  finish(workOnTask(workerData), (done) => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_EVERY_MS;
    tell({ done });
  }),
);
tell(outcome.ok ? { found: outcome.value } : { refusal: outcome.error.message });
