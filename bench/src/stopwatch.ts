import { Bench } from "tinybench";

/** What one turn of a contender gives. */
export interface Turn {
  ms: number;
  /** What the work returned, to be compared with the other contenders' answers. */
  answer: unknown;
}

/** How a piece of work is timed, where that is not as usual. */
export interface Timing {
  warmUpMs?: number;
  /** Makes the answer from what the work returned, after the timing. */
  answerOf?: (returned: unknown) => unknown;
}

/** Warms up a program's one piece of work, times it for `ms` or at least once, and prints the {@link Turn}. */
export function time(work: () => unknown, ms: number = 300, { warmUpMs = ms, answerOf }: Timing = {}): void {
  let answer: unknown;
  const bench = new Bench({ time: ms, iterations: 1, warmupTime: warmUpMs, warmupIterations: 1, throws: true });
  // Left to find out whether the work is asynchronous, tinybench would run it once more.
  bench.add(
    "work",
    () => {
      answer = work();
    },
    { async: false },
  );
  const [{ result }] = bench.runSync();
  if (result.state !== "completed") throw new Error(`The work ended as ${result.state}.`);
  console.log(JSON.stringify({ ms: result.latency.p50, answer: answerOf ? answerOf(answer) : answer } satisfies Turn));
}
