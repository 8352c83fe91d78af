"use client";

import { type LogAudit, type LogFlags, type LogPreview, parseLogFlags } from "@fairdraw/core/audit/log";
import { attempt, InputError } from "@fairdraw/core/base";
import { type DragEvent, type ReactElement, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { classes } from "@/browser/styling.ts";
import { useJob } from "@/browser/use-job.ts";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Hint, Panel, Row, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { describeChoice, inControls } from "./controls.ts";
import { CountChartView } from "./count-chart-view.tsx";
import { HeatKey, HeatMapView } from "./heat-map-view.tsx";
import styles from "./lab.module.css";
import type { LogOrder, LogOutcome } from "./log.worker.ts";
import { LogFields } from "./log-fields.tsx";
import { LogTable } from "./log-table.tsx";
import { Verdict, verdictInWords } from "./verdict.tsx";

function Findings({ audit, name }: { audit: LogAudit; name: string }): ReactElement {
  const { report, heatMap, chart, reading } = audit;
  return (
    <div className={classes(styles.sides, styles.anywhere)}>
      <Stack>
        <Verdict report={{ ...report, warnings: report.warnings.map(inControls) }} subject={name} />
        <h3>How it was read</h3>
        <ul className={styles.reading}>
          {reading.map((sentence) => (
            <li key={sentence}>{inControls(sentence)}</li>
          ))}
        </ul>
      </Stack>
      <Stack>
        {chart && <CountChartView chart={chart} />}
        {heatMap && (
          <Stack className={styles.picture}>
            <HeatMapView map={heatMap} />
            <HeatKey />
          </Stack>
        )}
      </Stack>
    </div>
  );
}

/** Audits a log that is chosen or dropped. A worker reads it, and it goes nowhere else. */
export function LogCheck(): ReactElement {
  const job = useJob<LogOrder, LogOutcome>(() => new Worker(new URL("./log.worker.ts", import.meta.url)));
  const picker = useRef<HTMLInputElement>(null);
  const [announcement, announce] = useAnnouncement();
  const [file, setFile] = useState<File | null>(null);
  const [flags, setFlags] = useState<LogFlags>({});
  const [{ preview, audit, refusal }, setOutcome] = useState<LogOutcome>({});
  const [isOver, setIsOver] = useState(false);

  function check(): void {
    setOutcome((last) => ({ preview: last.preview }));
    job.cancel();
    if (file === null) throw new InputError("There is no log yet. Choose a file, or drop one here.");
    const options = attempt(() => parseLogFlags(flags));
    if (!options.ok) throw new InputError(inControls(options.error.message), options.error.field);
    job.start({ file, options: options.value }, (outcome) => {
      setOutcome(outcome);
      if (outcome.audit) announce(verdictInWords(outcome.audit.report));
      else if (outcome.refusal?.choices) announce(inControls(outcome.refusal.message));
    });
  }

  function checkAfter(change: () => void): void {
    flushSync(change);
    picker.current?.form?.requestSubmit();
  }

  function take(files: FileList | null): void {
    if (!files?.[0]) return;
    checkAfter(() => {
      setFile(files[0]);
      setFlags({});
      setOutcome({});
    });
    // Otherwise the same file, once corrected, could not be chosen again.
    if (picker.current) picker.current.value = "";
  }

  function light(columns: LogPreview["columns"]): void {
    const names = columns.filter(({ isDrawn }) => isDrawn).map(({ name }) => name);
    const change = (): void => {
      setFlags({ ...flags, columns: names.join(",") || undefined });
      setOutcome({ preview: preview && { ...preview, columns } });
    };
    // With no column ticked, it waits for one and does not go back to its own choice.
    if (names.length > 0) checkAfter(change);
    else {
      job.cancel();
      change();
    }
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  return (
    <Panel title="Check a log of real draws" onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <Form onSubmit={check}>
        <Stack centred className={classes(styles.drop, isOver && styles.over)}>
          <p>Drop a CSV, JSON or text file here: lottery draws, cards, bingo calls, coins, dice or a tally.</p>
          <Button onClick={() => picker.current?.click()}>Choose a log</Button>
          <input ref={picker} type="file" hidden onChange={(event) => take(event.target.files)} />
          <Hint>It is read in this browser, and never leaves it.</Hint>
        </Stack>
        {file && <h3 className={styles.anywhere}>{file.name}</h3>}
        {preview && preview.columns.length > 0 && <LogTable preview={preview} onChange={light} />}
        <JobStatus job={job} label="Megabytes read" />
        {refusal && <Notice tone={refusal.choices ? "info" : "error"}>{inControls(refusal.message)}</Notice>}
        {refusal?.choices && (
          <Row>
            {refusal.choices.map((choice) => (
              <Button key={describeChoice(choice)} onClick={() => checkAfter(() => setFlags({ ...flags, ...choice }))}>
                {describeChoice(choice)}
              </Button>
            ))}
          </Row>
        )}
        {file && audit && <Findings audit={audit} name={file.name} />}
        <Folded title="Options for reading">
          <LogFields flags={flags} onChange={setFlags} />
          <Row>
            <Button type="submit">Check with these options</Button>
          </Row>
        </Folded>
      </Form>
      <Announcer announcement={announcement} unseen />
    </Panel>
  );
}
