import { attempt, InputError } from "@fairdraw/core/base";
import { cardsCsv } from "@fairdraw/core/bingo/csv";
import { FONT_URL, layOut, pageSvg, Typeface, writePdf } from "@fairdraw/print/render";
import { type JobProgress, serveJob } from "@/browser/serve-job.ts";
import type { FileRequest, Preview, PreviewRequest } from "./jobs.ts";

let loaded: Typeface | undefined;

async function loadTypeface(): Promise<Typeface> {
  if (loaded) return loaded;
  const response = await fetch(FONT_URL).catch(() => null);
  if (!response?.ok) throw new InputError("The cards' font could not be loaded. Check the connection, and try again.");
  loaded = new Typeface(new Uint8Array(await response.arrayBuffer()));
  return loaded;
}

function preview({ order, page }: PreviewRequest, typeface: Typeface): Preview {
  const pages = attempt(() => layOut(order, typeface));
  if (pages.ok) return { svg: pageSvg(pages.value.page(page), typeface) };
  return { refusal: { message: pages.error.message, field: pages.error.field } };
}

async function* work(request: PreviewRequest | FileRequest): AsyncGenerator<JobProgress<never>, Preview | Blob> {
  if (request.kind === "csv") return new Blob([...cardsCsv(request.evening, request.cards)], { type: "text/csv" });
  const typeface = await loadTypeface();
  if (request.kind === "preview") return preview(request, typeface);
  const file: Uint8Array<ArrayBuffer>[] = [];
  for await (const { pieces, done, total } of writePdf(layOut(request.order, typeface), typeface)) {
    for (const piece of pieces) file.push(piece.slice());
    yield { done, total };
  }
  return new Blob(file, { type: "application/pdf" });
}

serveJob(work);
