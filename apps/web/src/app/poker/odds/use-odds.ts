import type { HoldemOdds } from "@fairdraw/core/poker";
import { useEffect, useEffectEvent, useState } from "react";
import { useJob } from "@/browser/use-job.ts";
import type { OddsQuestion } from "./odds.worker.ts";

/** What a worker has made of a question so far. */
export interface OddsAnswer {
  /** The latest odds. While `counting` they are those of the question before, so that the page does not jump. */
  odds: HoldemOdds | null;
  counting: boolean;
  error: string | null;
}

/** Finds the odds in a worker whenever the question changes. Only the worker loads the tables of ranks. */
export function useOdds(question: OddsQuestion | null): OddsAnswer {
  const job = useJob<OddsQuestion, HoldemOdds>(() => new Worker(new URL("./odds.worker.ts", import.meta.url)));
  const [sent, setSent] = useState<string | null>(null);
  const wanted = question && JSON.stringify(question);
  const isBusy = job.progress !== null;

  const send = useEffectEvent((text: string): void => {
    setSent(text);
    job.start(JSON.parse(text));
  });
  // An outdated count is left to finish. That is quicker than a new worker, which would build its tables again.
  useEffect(() => {
    if (!isBusy && wanted !== null && wanted !== sent) send(wanted);
  }, [isBusy, wanted, sent]);

  const isOpen = wanted !== null && job.error === null;
  return { odds: isOpen ? job.result : null, counting: isOpen && (isBusy || wanted !== sent), error: job.error };
}
