import { attempt, InputError } from "@fairdraw/core/base";
import { cardsCsv } from "@fairdraw/core/bingo/csv";
import { checkEveningSettings, type EveningSettings } from "@fairdraw/core/bingo/evening";
import { localeOfLanguage } from "@fairdraw/core/money";
import { loadWords, type RoomWords } from "@fairdraw/core/room-words";
import {
  EMOJI_URL,
  FONT_URL,
  ImageChecker,
  layOut,
  layOutCallSheets,
  layOutWorksheet,
  type Pages,
  pageSvg,
  pagesHtml,
  Typeface,
  writePdf,
} from "@fairdraw/print/render";
import { type JobProgress, serveJob } from "@/browser/serve-job.ts";
import { deviceFonts } from "./device-fonts.ts";
import type { FileRequest, Preview, PreviewRequest, Printout } from "./jobs.ts";

let loaded: Typeface | undefined;
const images = new ImageChecker();

async function fetchFont(url: URL, name: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new InputError(`${name} could not be loaded. Check the connection, and try again.`);
  return new Uint8Array(await response.arrayBuffer());
}

async function typefaceFor(content: object): Promise<Typeface> {
  loaded ??= new Typeface(await fetchFont(FONT_URL, "The font"), deviceFonts());
  if (loaded.needsEmojiFor(content)) loaded.addEmoji(await fetchFont(EMOJI_URL, "The emoji"));
  return loaded;
}

/** English amounts are written in one way on paper. Those of another language follow the reader's region. */
function wordsFor({ language }: EveningSettings): Promise<RoomWords> {
  return loadWords(language, language && localeOfLanguage(navigator.language)).catch(() => {
    throw new InputError("The evening’s language could not be loaded. Check the connection, and try again.");
  });
}

/** A list that was copied into the worker is checked once here, and not again wherever it is used. */
function arrived<Order extends { evening: EveningSettings }>(order: Order): Order {
  return { ...order, evening: checkEveningSettings(order.evening) };
}

function preview({ order, page }: PreviewRequest, typeface: Typeface, words: RoomWords): Preview {
  const pages = attempt(() => layOut(arrived(order), typeface, words, images));
  if (!pages.ok) return { refusal: { message: pages.error.message, field: pages.error.field } };
  const { warnings, needsBrowser } = pages.value;
  return { svg: pageSvg(pages.value.page(page), typeface), warnings, needsBrowser };
}

async function* printout(pages: Pages, typeface: Typeface): AsyncGenerator<JobProgress<never>, Printout> {
  const { title, language, warnings } = pages;
  if (pages.needsBrowser) return { sheets: { html: pagesHtml(pages, typeface), title, language }, warnings };
  const file: Uint8Array<ArrayBuffer>[] = [];
  for await (const { pieces, done, total } of writePdf(pages, typeface)) {
    for (const piece of pieces) file.push(piece.slice());
    yield { done, total };
  }
  return { file: new Blob(file, { type: "application/pdf" }), warnings };
}

async function* work(request: PreviewRequest | FileRequest): AsyncGenerator<JobProgress<never>, Preview | Printout> {
  if (request.kind === "csv") {
    return {
      file: new Blob([...cardsCsv(arrived(request).evening, request.cards, await wordsFor(request.evening))], {
        type: "text/csv",
      }),
      warnings: [],
    };
  }
  if (request.kind === "worksheet") {
    const typeface = await typefaceFor(request.sheet);
    return yield* printout(layOutWorksheet(request.sheet, typeface, request.paper), typeface);
  }
  const typeface = await typefaceFor(request.order.evening);
  const words = await wordsFor(request.order.evening);
  if (request.kind === "preview") return preview(request, typeface, words);
  if (request.kind === "pdf") return yield* printout(layOut(arrived(request.order), typeface, words, images), typeface);
  return yield* printout(layOutCallSheets(arrived(request.order), typeface, words, images), typeface);
}

serveJob(work);
