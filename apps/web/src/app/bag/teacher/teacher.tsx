"use client";

import { attempt, pageOn } from "@fairdraw/core/base";
import { LEVELS, type Sheet } from "@fairdraw/core/money/challenges";
import { freshCode, parseSeed } from "@fairdraw/core/random";
import { say } from "@fairdraw/core/words";
import { PAPERS, type Paper } from "@fairdraw/print";
import { type ReactElement, useEffect, useState } from "react";
import * as z from "zod/mini";
import { usePublicAddress } from "@/browser/public-address.ts";
import { readStored, type StorageKey, useStored, writeStored } from "@/browser/storage.ts";
import { Button } from "@/ui/button.tsx";
import { CopyField } from "@/ui/copy-field.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Columns, Felt, Hint, Panel, Stack, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PaperField, usualPaper } from "@/ui/paper-field.tsx";
import { PublicAddress } from "@/ui/public-address.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { deliver } from "../../bingo/print/deliver.ts";
import { useFileJob } from "../../bingo/print/jobs.ts";
import { LevelChoice } from "../challenges/level-choice.tsx";
import { sheetFragment } from "../challenges/sheet-link.ts";
import styles from "./teacher.module.css";

/** The seed is as it was typed. */
type Lesson = Sheet & { paper: Paper };

const LESSON: StorageKey<Lesson | null> = {
  name: "fairdraw/bag-teacher/1",
  schema: z.object({ seed: z.string(), level: z.literal(LEVELS), paper: z.literal(PAPERS) }),
  fallback: null,
};

function ForTheBoard({ sheet, page }: { sheet: Sheet; page: string }): ReactElement {
  return (
    <Felt centred className={styles.board}>
      <h2>{say({ code: "challenge-level", level: sheet.level })}</h2>
      <QrCode className={styles.code} text={page + sheetFragment(sheet)} label="QR code of the class's link" />
      <p>
        Scan this, or open <b>{page.replace(/^https:\/\/|\/$/g, "")}</b>, choose level {sheet.level} and type the seed{" "}
        <b>{sheet.seed}</b>
      </p>
    </Felt>
  );
}

function Worksheet(props: { sheet: Sheet; paper: Paper; onPaper: (paper: Paper) => void }): ReactElement {
  const { sheet, paper, onPaper } = props;
  const [news, setNews] = useState<string | null>(null);
  const job = useFileJob();
  const name = `money-bag-level-${sheet.level}.pdf`;

  function download(): void {
    setNews(null);
    job.start({ kind: "worksheet", sheet, paper }, async (made) => setNews(await deliver(made, name)));
  }

  return (
    <Panel title="On paper">
      <div className={styles.paper}>
        <PaperField value={paper} onChange={onPaper} />
        <Button tone="primary" disabled={job.progress !== null} onClick={download}>
          Download the PDF
        </Button>
      </div>
      <Hint>Page 1 is the worksheet, and page 2 has the answers.</Hint>
      <JobStatus job={job} label="Making the worksheet" />
      <Status>{news && <Notice tone="good">{news}</Notice>}</Status>
    </Panel>
  );
}

/** One sheet for a whole class: its link, a QR code and the PDF. It stays until the teacher changes it. */
export function Teacher(): ReactElement | null {
  const { value: lesson, store } = useStored(LESSON);
  const address = usePublicAddress();
  useEffect(() => {
    if (!readStored(LESSON)) writeStored(LESSON, { seed: freshCode(), level: 1, paper: usualPaper() });
  }, []);
  if (lesson === null || address === null) return null;

  const change = (changes: Partial<Lesson>): void => store({ ...lesson, ...changes });
  const seed = attempt(() => parseSeed(lesson.seed));
  const sheet = seed.ok ? { seed: seed.value, level: lesson.level } : null;
  const page = pageOn(address, "bag/challenges/");
  const link = sheet && page + sheetFragment(sheet);
  return (
    <>
      <LevelChoice value={lesson.level} onChange={(level) => change({ level })} />
      <Columns least="21rem">
        <Stack>
          <SeedField
            hint="Any text. Another seed gives other amounts."
            value={lesson.seed}
            error={seed.ok || lesson.seed.trim() === "" ? null : seed.error.message}
            onChange={(typed) => change({ seed: typed })}
            action={<Button onClick={() => change({ seed: freshCode() })}>New seed</Button>}
          />
          {link && (
            <Panel title="On screen">
              <CopyField
                label="Link for the class"
                text={link}
                hint={
                  <a href={link} target="_blank" rel="noopener">
                    Try it in a new tab
                  </a>
                }
              />
              <PublicAddress />
            </Panel>
          )}
          {sheet && <Worksheet key={link} sheet={sheet} paper={lesson.paper} onPaper={(paper) => change({ paper })} />}
        </Stack>
        {sheet ? <ForTheBoard sheet={sheet} page={page} /> : <Notice>Type a seed, or press New seed.</Notice>}
      </Columns>
    </>
  );
}
