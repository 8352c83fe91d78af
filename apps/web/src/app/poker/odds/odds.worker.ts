import { findOdds, type HoldemOdds } from "@fairdraw/core/poker";
import { serveJob } from "@/browser/serve-job.ts";
import { type CardValues, parseCardValues } from "../picker/card-values.ts";

/** A table whose odds are wanted, and the seed for a simulation. */
export type OddsQuestion = CardValues & { seed: string };

serveJob<OddsQuestion, HoldemOdds>(function* (question) {
  yield { done: 0, total: 1 };
  return findOdds(parseCardValues(question), { seed: question.seed });
});
