import { addLessonGame, type CountHeadsSettings, type LessonTally } from "@fairdraw/core/count-heads";
import { serveJob } from "@/browser/serve-job.ts";

/** A request for more games. */
export interface MoreGames {
  seed: string;
  settings: CountHeadsSettings;
  /** The tallies so far, with the latest last. */
  tallies: LessonTally[];
  count: number;
}

serveJob<MoreGames, LessonTally[]>(function* ({ seed, settings, tallies, count }) {
  for (let done = 1; done <= count; done++) {
    addLessonGame(tallies, seed, settings);
    yield { done, total: count, soFar: tallies };
  }
  return tallies;
});
