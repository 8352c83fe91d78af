import { type AuditReport, type HeatMap, KNOWN_SHUFFLES, ShuffleTrial } from "@fairdraw/core/audit";
import { createRandom } from "@fairdraw/core/random";
import { serveJob } from "@/browser/serve-job.ts";

/** Which shuffles to run side by side. */
export interface Race {
  ids: string[];
  shuffles: number;
  seed: string;
  /** Whether to go slowly enough to be watched. */
  paced: boolean;
}

/** How one shuffle stands. The report comes only at the end, since looking again and again breeds false alarms. */
export interface Lane {
  id: string;
  made: number;
  heatMap: HeatMap;
  report?: AuditReport;
}

const CARDS = 52;
const FRAMES = 36;
const FRAME_MS = 105;
const MOST_IN_A_FRAME = 5_000;

serveJob<Race, Lane[]>(async function* ({ ids, shuffles, seed, paced }) {
  const trials = KNOWN_SHUFFLES.filter(({ id }) => ids.includes(id)).map(({ id, run }) => {
    const random = createRandom(seed, { label: `lab/${id}` });
    return { id, trial: new ShuffleTrial((cards) => run(cards, random), CARDS) };
  });
  let lanes: Lane[] = [];
  for (let frame = 1, made = 0; made < shuffles; frame++) {
    const due = performance.now() + FRAME_MS;
    // A bias grows with the square root of the count, so squares make the picture sharpen evenly.
    made = Math.min(shuffles, made + MOST_IN_A_FRAME, Math.ceil(shuffles * (frame / FRAMES) ** 2));
    for (const { trial } of trials) trial.runTo(made);
    lanes = trials.map(({ id, trial }) => ({ id, made, heatMap: trial.heatMap() }));
    yield { done: made, total: shuffles, soFar: paced ? lanes : undefined };
    if (paced && frame < FRAMES) await new Promise((wake) => setTimeout(wake, due - performance.now()));
  }
  return lanes.map((lane, i) => ({ ...lane, report: trials[i].trial.report() }));
});
