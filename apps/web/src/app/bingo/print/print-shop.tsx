"use client";

import { attempt } from "@fairdraw/core/base";
import { type CardOrder, cardsOfRun, clashOf, planHandOuts, unitOf } from "@fairdraw/core/bingo/evening";
import { countOf, say } from "@fairdraw/core/words";
import { checkOrder, countPages, describeOrder, isCutIntoBooks } from "@fairdraw/print";
import { type ReactElement, useState } from "react";
import { usePublicAddress } from "@/browser/public-address.ts";
import { Button } from "@/ui/button.tsx";
import { RefusalContext } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Hint, Panel, Stack, Status, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { BackToTheEvening } from "../evening/evening-link.tsx";
import { LedgerList } from "../evening/ledger-list.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { StockFields } from "../setup/stock-fields.tsx";
import { CallSheets } from "./call-sheets.tsx";
import { deliver } from "./deliver.ts";
import { type FileRequest, useFileJob, usePreview } from "./jobs.ts";
import { OrderFields } from "./order-fields.tsx";
import { PagePreview } from "./page-preview.tsx";
import styles from "./print.module.css";
import { readRun, usePrintForm } from "./print-form.ts";

/** The fields that show their own refusals. */
const FIELDS = ["count", "from", "plan"];
const CUTTING = " Cut the printed stack, and put the piles together with the top left one uppermost.";

/** The form for a run of the evening's cards, beside a preview of its pages. */
export function PrintShop(): ReactElement {
  const evening = useEvening();
  const [form, change] = usePrintForm(evening);
  const site = usePublicAddress() ?? undefined;
  const [turnedTo, setTurnedTo] = useState(0);
  const [news, setNews] = useState<string | null>(null);
  const fileJob = useFileJob();

  const run = attempt(() => {
    const read = readRun(form, evening);
    const paper: CardOrder = { to: "paper", from: read.from, count: read.count, layout: null, again: true };
    planHandOuts(evening, paper);
    return { ...read, asHandOut: paper, clash: clashOf(evening, read) };
  });
  const order = run.ok
    ? attempt(() => checkOrder({ ...form, ...run.value, perPage: form.perPage ?? undefined, site }))
    : run;
  const pages = order.ok ? countPages(order.value) : 1;
  const page = Math.min(turnedTo, pages - 1);
  const preview = usePreview(order.ok ? { kind: "preview", order: order.value, page } : null);
  const refusal = order.ok ? preview.result?.refusal : order.error;

  const { warnings = [], needsBrowser = false } = (order.ok && preview.result) || {};
  const isBusy = fileJob.progress !== null;

  /** A run is in the ledger before its file is in the host's hands. */
  function make(request: Exclude<FileRequest, { kind: "calls" }>): void {
    if (!run.ok) return;
    const { from, count, asHandOut } = run.value;
    const { set, bookPages } = evening.stock;
    const name = `bingo-${set}-${bookPages === null ? "" : "books-"}${from}-${from + count - 1}.${request.kind}`;
    const pdf = request.kind === "pdf" ? request.order : null;
    const layout = pdf && { paper: pdf.paper, perPage: pdf.perPage, look: pdf.look };
    setNews(null);
    fileJob.start(request, async (made) => {
      await evening.dispatch({ type: "hand-out", order: { ...asHandOut, layout } });
      if (evening.tab.isOvertaken) return;
      change({ from: null });
      setNews(`${await deliver(made, name)}${pdf && isCutIntoBooks(pdf) ? CUTTING : ""}`);
    });
  }

  function makePdf(): void {
    if (order.ok && !refusal && !isBusy) make({ kind: "pdf", order: order.value });
  }

  // A CSV file needs no font, and may have more cards than a PDF.
  function makeCsv(): void {
    if (run.ok) make({ kind: "csv", evening: run.value.evening, cards: cardsOfRun(run.value.evening, run.value) });
  }

  return (
    <WithSidebar className={styles.shop}>
      <Stack>
        <Panel title="Your cards">
          <Stack inert={isBusy}>
            <StockFields />
          </Stack>
          <Form onSubmit={makePdf}>
            <RefusalContext value={refusal}>
              <OrderFields form={form} change={change} />
            </RefusalContext>
            {refusal && !FIELDS.includes(refusal.field ?? "") && <Notice tone="error">{refusal.message}</Notice>}
            {preview.error && <Notice tone="error">{preview.error}</Notice>}
            {run.ok && run.value.clash && <Notice tone="warning">{say(run.value.clash)}</Notice>}
            {warnings.map((warning) => (
              <Notice key={warning} tone="warning">
                {warning}
              </Notice>
            ))}
            {evening.ledger.earlierCards && (
              <Hint>
                Earlier {unitOf(evening.stock)}s of this set may be out. Start after them, unless you are replacing
                them.
              </Hint>
            )}
            <Button type="submit" tone="primary" large disabled={isBusy}>
              {needsBrowser ? "Print with the browser" : "Download the PDF"}
            </Button>
            {needsBrowser && (
              <Hint>
                Some of this text needs your device’s own fonts, so the browser prints it. For a file, choose Save as
                PDF in its dialog.
              </Hint>
            )}
            {order.ok && (
              <Hint>
                {describeOrder(order.value)} from set {order.value.evening.set}, on {countOf(pages, "sheet")}.
              </Hint>
            )}
          </Form>
          <JobStatus job={fileJob} label="Making the file" />
          <Status>{news && <Notice tone="good">{news}</Notice>}</Status>
          <CallSheets paper={form.paper} look={form.look} />
          <Folded title="A design of your own">
            <Hint>The same cards as rows of a spreadsheet, for a word processor to lay out.</Hint>
            <Button disabled={!run.ok || isBusy} onClick={makeCsv}>
              Download CSV for a mail merge
            </Button>
          </Folded>
        </Panel>
        <Panel title="Cards that are out">
          <LedgerList />
          <BackToTheEvening />
        </Panel>
      </Stack>
      <PagePreview
        svg={preview.result?.svg}
        isStale={refusal !== undefined || preview.error !== null}
        isBusy={preview.progress !== null}
        page={page}
        pages={pages}
        onTurn={setTurnedTo}
      />
    </WithSidebar>
  );
}
