import { type OddsTask, type PartOfOdds, workOnTask } from "@fairdraw/core/poker/odds";
import { serveJob } from "@/browser/serve-job.ts";

serveJob<OddsTask, PartOfOdds>(function* (task) {
  const steps = workOnTask(task);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    yield { done: step.value, total: 1 };
  }
});
