import { type HoldemOdds, tableOdds } from "@fairdraw/core/poker";
import { serveJob } from "@/browser/serve-job.ts";
import { parseTableValues, type TableValues } from "../picker/table-values.ts";

/** A table whose odds are wanted, and the seed for a simulation. */
export type OddsQuestion = TableValues & { seed: string };

serveJob<OddsQuestion, HoldemOdds>(function* (question) {
  yield { done: 0, total: 1 };
  return tableOdds(parseTableValues(question), { seed: question.seed });
});
