"use client";

import { type HeatMap, KNOWN_SHUFFLES, type KnownShuffle, SHUFFLE_RULES } from "@fairdraw/core/audit";
import { parseWholeNumber, range } from "@fairdraw/core/base";
import { seedOrFresh } from "@fairdraw/core/random";
import { countOf, formatCount } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { useJob } from "@/browser/use-job.ts";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Felt, Hint, Row } from "@/ui/layout.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { HeatKey, HeatMapView } from "./heat-map-view.tsx";
import styles from "./lab.module.css";
import type { Lane, Race } from "./race.worker.ts";
import { Verdict, verdictInWords } from "./verdict.tsx";

const [FAIRDRAW, ...BROKEN] = KNOWN_SHUFFLES;
/** The tests need far fewer. The eye needs about this many to see a pattern. */
const ENOUGH_TO_SEE = 20_000;
const PLACES = range(1, 52).map(String);
const EMPTY_MAP: HeatMap = {
  rowTitle: "Card",
  columnTitle: "Position",
  rows: PLACES,
  columns: PLACES,
  scores: PLACES.map(() => PLACES.map(() => 0)),
};

function LaneView({ shuffle, lane }: { shuffle: KnownShuffle; lane: Lane | undefined }): ReactElement {
  return (
    <section className={styles.lane} aria-label={shuffle.name}>
      <div>
        <h3>{shuffle.name}</h3>
        <Hint>{shuffle.about}</Hint>
      </div>
      <HeatMapView map={lane?.heatMap ?? EMPTY_MAP} note={lane ? undefined : "No shuffles yet"} />
      <div className={styles.outcome}>
        {lane?.report && <Verdict report={lane.report} subject={shuffle.name} />}
        {lane && !lane.report && <Hint>{countOf(lane.made, "shuffle")} so far</Hint>}
      </div>
    </section>
  );
}

/** Fairdraw's shuffle beside a broken one, with their heat maps filling. */
export function ShuffleRace(): ReactElement {
  const job = useJob<Race, Lane[]>(() => new Worker(new URL("./race.worker.ts", import.meta.url)));
  const [announcement, announce] = useAnnouncement();
  const [rival, setRival] = useState(BROKEN[0]);
  const [count, setCount] = useState("");
  const [seed, setSeed] = useState("");
  const [seedUsed, setSeedUsed] = useState("");
  const pair = [FAIRDRAW, rival];
  const usual = Math.max(ENOUGH_TO_SEE, rival.caughtWithin ?? 0);
  const lanes = job.result?.some((lane) => lane.id === rival.id) ? job.result : [];

  function start(): void {
    const shuffles = count.trim() === "" ? usual : parseWholeNumber(count, SHUFFLE_RULES.shuffles);
    const paced = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const race = { ids: pair.map(({ id }) => id), shuffles, seed: seedOrFresh(seed), paced };
    announce("");
    job.start(race, (ended) => {
      setSeedUsed(race.seed);
      announce(ended.map(({ report }, i) => `${pair[i].name}: ${report && verdictInWords(report)}`).join(" "));
    });
  }

  function choose(id: string): void {
    job.cancel();
    announce("");
    setRival(BROKEN.find((shuffle) => shuffle.id === id) ?? rival);
  }

  return (
    <Felt>
      <h2>Spot the broken shuffle</h2>
      <Form onSubmit={start}>
        <Row className={styles.controls}>
          <Select
            label="Compare Fairdraw with"
            value={rival.id}
            options={BROKEN.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={choose}
          />
          <Button type="submit" tone="primary">
            Shuffle both
          </Button>
          <div className={styles.progress}>
            <JobStatus job={job} label="Shuffling" />
          </div>
        </Row>
        <div className={styles.sides}>
          {pair.map((shuffle, i) => (
            <LaneView key={shuffle.id} shuffle={shuffle} lane={lanes[i]} />
          ))}
        </div>
        <HeatKey />
        <Hint className={styles.legend}>
          Each square counts how often one card ended in one position. Luck alone gives a pale speckle. Some faults
          leave no mark on the map, and only the other tests catch them.
        </Hint>
        <Folded>
          <Field
            label="Shuffles"
            inputMode="numeric"
            placeholder={formatCount(usual)}
            hint={`This fault is nearly always caught within ${formatCount(rival.caughtWithin ?? usual)}.`}
            value={count}
            onChange={setCount}
            name="shuffles"
          />
          <SeedField value={seed} onChange={setSeed} />
          {lanes[0]?.report && <Hint className={styles.anywhere}>The seed of this run was {seedUsed}</Hint>}
        </Folded>
      </Form>
      <Announcer announcement={announcement} unseen />
    </Felt>
  );
}
