import type { CardRange } from "@fairdraw/core/bingo/cards";
import type { PrintOrder } from "@fairdraw/print";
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
  { kind: "pdf"; order: PrintOrder } | { kind: "csv"; evening: PrintOrder["evening"]; cards: CardRange };

/** A page as an image, or what only the font could find wrong with the order. */
export type Preview = { svg: string; refusal?: never } | { svg?: never; refusal: Refusal };

function createWorker(): Worker {
  return new Worker(new URL("./print.worker.ts", import.meta.url));
}

/** The job that makes a PDF or CSV file. */
export function useFileJob(): Job<FileRequest, Blob> {
  return useJob(createWorker);
}

/** Keeps a preview up to date. */
export function usePreview(request: PreviewRequest | null): Job<PreviewRequest, Preview> {
  return useFollowingJob(createWorker, request);
}
