import { range, sum } from "../../base/index.ts";
import type { Share } from "./count-match-ups.ts";
import { type Counting, type Plan, planOdds } from "./plan.ts";
import { type HoldemOdds, type PartOfOdds, summarise } from "./summary.ts";
import { readTable, type TypedTable } from "./table.ts";

/** What is asked about a table. It is plain data. */
export interface OddsQuestion {
  typed: TypedTable;
  counting: Counting;
  /** For any simulation. */
  seed: string;
  startingHands?: boolean;
  nextCards?: boolean;
}

/** One thread's share of a question, for `workOnTask`. */
export interface OddsTask extends Pick<OddsQuestion, "typed" | "seed"> {
  plan: Plan;
  share: Share;
  /** Whether the work is long enough to be worth starting a thread for. */
  isLong: boolean;
}

/** An app's threads. */
export interface Threads {
  cores: number;
  /** Has a task done, and passes on how far it has come. */
  run(task: OddsTask, onProgress: (done: number) => void): Promise<PartOfOdds>;
}

/** A thread takes about this long to start and to build its tables. */
const THREAD_MS = 300;
/** Each thread has tables of its own, and this many stay within 200 MB. */
const MOST_THREADS = 4;

/**
 * Finds odds on as many threads as are worth starting. The answer does not depend on their number.
 * @param onProgress Hears how much is done, from 0 to 1.
 * @throws {@link InputError} if the table cannot be read or dealt.
 */
export async function shareOdds(
  question: OddsQuestion,
  threads: Threads,
  onProgress: (done: number) => void,
): Promise<HoldemOdds> {
  const { typed, seed, counting, nextCards = false } = question;
  const table = readTable(typed);
  const plan = planOdds(table, counting, nextCards);
  const nextMs = plan.next?.ms ?? 0;
  const sharedMs = (plan.now.method === "match-ups" ? plan.now.ms : 0) + nextMs;
  const parts = Math.max(1, Math.min(threads.cores, MOST_THREADS, Math.floor(sharedMs / THREAD_MS)));
  const isLong = plan.now.ms + nextMs > THREAD_MS;
  const done = Array<number>(parts).fill(0);
  const found = range(0, parts - 1).map((part) =>
    threads.run({ typed, seed, plan, share: { part, parts }, isLong }, (share) => {
      done[part] = share;
      onProgress(sum(done) / parts);
    }),
  );
  return summarise(table, await Promise.all(found), question);
}
