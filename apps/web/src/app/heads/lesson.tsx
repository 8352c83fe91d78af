import type { CountHeadsSettings, LessonTally } from "@fairdraw/core/count-heads";
import { countOf } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { useJob } from "@/browser/use-job.ts";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Panel, Row } from "@/ui/layout.tsx";
import type { MoreGames } from "./lesson.worker.ts";
import { LessonChart, readingOf } from "./lesson-chart.tsx";

const BATCHES = [1, 100, 10_000];

/** Plays many more games with the same settings, to show chance settling down. */
export function Lesson({ seed, settings }: { seed: string; settings: CountHeadsSettings }): ReactElement {
  const job = useJob<MoreGames, LessonTally[]>(() => new Worker(new URL("./lesson.worker.ts", import.meta.url)));
  const [announcement, announce] = useAnnouncement();

  function play(count: number): void {
    job.start({ seed, settings, count, tallies: job.result ?? [] }, (all) => announce(readingOf(all, settings)));
  }

  return (
    <Panel title="What happens in the long run?">
      <p>One game can go any way. Play many more like it, and watch the results close in on the exact odds.</p>
      <Row>
        {BATCHES.map((count) => (
          <Button key={count} disabled={job.progress !== null} onClick={() => play(count)}>
            {countOf(count, "more game")}
          </Button>
        ))}
      </Row>
      <JobStatus job={job} label="Playing games" />
      {job.result && <LessonChart tallies={job.result} settings={settings} />}
      <Announcer announcement={announcement} unseen />
    </Panel>
  );
}
