"use client";

import { type LogAudit, type LogFlags, parseLogFlags } from "@fairdraw/core/audit/log";
import { InputError } from "@fairdraw/core/base";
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
import { HeatKey, HeatMapView } from "./heat-map-view.tsx";
import styles from "./lab.module.css";
import type { LogOrder } from "./log.worker.ts";
import { LogFields } from "./log-fields.tsx";
import { Verdict, verdictInWords } from "./verdict.tsx";

function Findings({ audit: { report, heatMap, reading }, name }: { audit: LogAudit; name: string }): ReactElement {
  return (
    <div className={classes(styles.sides, styles.anywhere)}>
      <Stack>
        <Verdict report={report} subject={name} />
        <h3>How it was read</h3>
        <ul className={styles.reading}>
          {reading.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </Stack>
      <Stack className={styles.picture}>
        <HeatMapView map={heatMap} />
        <HeatKey />
      </Stack>
    </div>
  );
}

/** Audits a log that is chosen or dropped. A worker reads it, and it goes nowhere else. */
export function LogCheck(): ReactElement {
  const job = useJob<LogOrder, LogAudit>(() => new Worker(new URL("./log.worker.ts", import.meta.url)));
  const picker = useRef<HTMLInputElement>(null);
  const [announcement, announce] = useAnnouncement();
  const [file, setFile] = useState<File | null>(null);
  const [flags, setFlags] = useState<LogFlags>({});
  const [audit, setAudit] = useState<LogAudit | null>(null);
  const [isOver, setIsOver] = useState(false);

  function check(): void {
    setAudit(null);
    job.cancel();
    if (file === null) throw new InputError("There is no log yet. Choose a file, or drop one here.");
    job.start({ file, options: parseLogFlags(flags) }, (result) => {
      setAudit(result);
      announce(verdictInWords(result.report));
    });
  }

  function take(files: FileList | null): void {
    if (!files?.[0]) return;
    flushSync(() => setFile(files[0]));
    picker.current?.form?.requestSubmit();
    // Otherwise the same file, once corrected, could not be chosen again.
    if (picker.current) picker.current.value = "";
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  const messages = audit ? [audit.report.summary, ...audit.report.warnings, ...audit.reading] : [job.error ?? ""];
  const namesAnOption = messages.some((message) => / --[a-z]/.test(message));

  return (
    <Panel title="Check a log of real draws" onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <Form onSubmit={check}>
        <Stack centred className={classes(styles.drop, isOver && styles.over)}>
          <p>Drop a CSV or text file here, with one draw a row: numbers, cards or bingo calls.</p>
          <Button onClick={() => picker.current?.click()}>Choose a log</Button>
          <input ref={picker} type="file" hidden onChange={(event) => take(event.target.files)} />
          <Hint>It is read in this browser, and never leaves it.</Hint>
        </Stack>
        {file && <h3 className={styles.anywhere}>{file.name}</h3>}
        <JobStatus job={job} label="Megabytes read" />
        {file && audit && <Findings audit={audit} name={file.name} />}
        {namesAnOption && <Hint>An option that begins with -- is set under “Options for reading”, below.</Hint>}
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
