"use client";

import { attempt } from "@fairdraw/core/base";
import { countOf } from "@fairdraw/core/words";
import { cardsOfRun, countPages, describeOrder, isCutIntoBooks } from "@fairdraw/print";
import { type ReactElement, useState } from "react";
import { rememberPrinted } from "@/browser/printed-cards.ts";
import { usePublicAddress } from "@/browser/public-address.ts";
import { saveFile } from "@/browser/save-file.ts";
import { Button } from "@/ui/button.tsx";
import { Form } from "@/ui/form.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Hint, Panel } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { type Download, Downloaded } from "./downloaded.tsx";
import { type Draft, hasSameCards, orderOf, readDraft } from "./draft.ts";
import { type FileRequest, useFileJob, usePreview } from "./jobs.ts";
import { FurtherFields, OrderFields } from "./order-fields.tsx";
import { PagePreview } from "./page-preview.tsx";
import styles from "./print.module.css";
import { type OpenDraft, useDraft } from "./use-draft.ts";

const FIELDS = ["title", "count", "from", "set"];

function Order(props: OpenDraft & { site: string; change: (changes: Partial<Draft>) => void }): ReactElement {
  const { draft, linked, problem, site, change } = props;
  const [turnedTo, setTurnedTo] = useState(0);
  const [download, setDownload] = useState<Download | null>(null);
  const fileJob = useFileJob();

  const order = attempt(() => orderOf(draft, site));
  const pages = order.ok ? countPages(order.value) : 1;
  const page = Math.min(turnedTo, pages - 1);
  const preview = usePreview(order.ok ? { kind: "preview", order: order.value, page } : null);
  const refusal = order.ok ? preview.result?.refusal : order.error;
  const errorFor = (field: string): string | undefined => (refusal?.field === field ? refusal.message : undefined);

  function make(request: FileRequest): void {
    const { evening, from, count } = readDraft(draft);
    const name = `bingo-${evening.set}-${evening.bookPages === null ? "" : "books-"}${from}-${from + count - 1}.${request.kind}`;
    setDownload(null);
    fileJob.start(request, (file) => {
      saveFile(file, name);
      rememberPrinted(evening, { first: from, last: from + count - 1 });
      setDownload({ name, evening, needsCutting: request.kind === "pdf" && isCutIntoBooks(request.order) });
    });
  }

  // A CSV file needs no font, and may have more cards than a PDF.
  const csv = attempt((): FileRequest => {
    const { evening, ...run } = readDraft(draft);
    return { kind: "csv", evening, cards: cardsOfRun(evening, run) };
  });

  function makePdf(): void {
    if (order.ok && !refusal && !fileJob.progress) make({ kind: "pdf", order: order.value });
  }

  return (
    <div className={styles.shop}>
      <Panel title="Your cards">
        {problem && <Notice tone="error">{problem} These are the usual settings, with a new set.</Notice>}
        <Form onSubmit={makePdf}>
          {() => (
            <>
              <OrderFields draft={draft} change={change} errorFor={errorFor} />
              <FurtherFields draft={draft} change={change} errorFor={errorFor} />
              {refusal && !FIELDS.includes(refusal.field ?? "") && <Notice tone="error">{refusal.message}</Notice>}
              {preview.error && <Notice tone="error">{preview.error}</Notice>}
              {order.ok && linked && !hasSameCards(linked, order.value.evening) && (
                <Notice tone="warning">
                  The evening that you came from does not use these cards. After downloading, follow the link to call
                  bingo with them.
                </Notice>
              )}
              <Button type="submit" tone="primary" large disabled={fileJob.progress !== null}>
                Download the PDF
              </Button>
              {order.ok && (
                <Hint>
                  {describeOrder(order.value)} from set {order.value.evening.set}, on {countOf(pages, "sheet")}.
                </Hint>
              )}
            </>
          )}
        </Form>
        <JobStatus job={fileJob} label="Making the file" />
        <div role="status" className={styles.status}>
          {download && <Downloaded {...download} />}
        </div>
        <Button tone="quiet" disabled={!csv.ok || fileJob.progress !== null} onClick={() => csv.ok && make(csv.value)}>
          Download CSV for a mail merge
        </Button>
      </Panel>
      <PagePreview
        svg={preview.result?.svg}
        isStale={refusal !== undefined || preview.error !== null}
        isBusy={preview.progress !== null}
        page={page}
        pages={pages}
        onTurn={setTurnedTo}
      />
    </div>
  );
}

/** The form for an order of cards, beside a preview of its pages. */
export function PrintShop(): ReactElement {
  const [opened, change] = useDraft();
  const site = usePublicAddress();
  return opened && site !== null ? <Order {...opened} site={site} change={change} /> : <div className={styles.table} />;
}
