import type { CardRange } from "@fairdraw/core/bingo/cards";
import type { Sheet } from "@fairdraw/core/money/challenges";
import type { CallSheetOrder, Paper, PrintOrder } from "@fairdraw/print";
import { type Job, useFollowingJob, useJob } from "@/browser/use-job.ts";
import type { Refusal } from "@/ui/field.tsx";

/** Asks for one page, counted from 0, as a picture. */
export interface PreviewRequest {
  kind: "preview";
  order: PrintOrder;
  page: number;
}

/** Asks for a file to download. */
export type FileRequest =
  | { kind: "pdf"; order: PrintOrder }
  | { kind: "calls"; order: CallSheetOrder }
  | { kind: "worksheet"; sheet: Sheet; paper: Paper }
  | { kind: "csv"; evening: PrintOrder["evening"]; cards: CardRange };

/** Pages for the browser to print, with the name and the language of the document that they make. */
export interface BrowserSheets {
  html: string;
  title: string;
  language: string;
}

/** A file or, for a script that its fonts lack, pages for the browser to print. */
export type Printout = ({ file: Blob; sheets?: never } | { file?: never; sheets: BrowserSheets }) & {
  warnings: string[];
};

/** A page as an image with what laying it out has shown, or else what that found wrong with the order. */
export interface Preview {
  svg?: string;
  warnings?: string[];
  needsBrowser?: boolean;
  refusal?: Refusal;
}

function createWorker(): Worker {
  return new Worker(new URL("./print.worker.ts", import.meta.url));
}

/** The job that makes a file, or pages to print. */
export function useFileJob(): Job<FileRequest, Printout> {
  return useJob(createWorker);
}

/** Keeps a preview up to date. */
export function usePreview(request: PreviewRequest | null): Job<PreviewRequest, Preview> {
  return useFollowingJob(createWorker, request);
}
