import PDFDocument from "pdfkit";
import type { Pages } from "../drawing.ts";
import type { Typeface } from "../typeface.ts";
import { PdfObjects } from "./pdf-objects.ts";
import { type EmbeddedFont, PdfPainter } from "./pdf-painter.ts";

/** A step on the way to a PDF. */
export interface PdfProgress {
  /** The bytes that come next in the file. There may be none yet. */
  pieces: Uint8Array[];
  /** How many pages have been drawn. */
  done: number;
  total: number;
}

/** Writes pages as a PDF, one at a time, so that memory stays flat. The same pages always give the same bytes. */
export async function* writePdf(pages: Pages, typeface: Typeface): AsyncGenerator<PdfProgress> {
  const document = new PDFDocument({
    autoFirstPage: false,
    // Otherwise pdfkit looks for the files of Helvetica, which no bundle has.
    font: "",
    lang: pages.language,
    displayTitle: true,
    info: { Title: pages.title, Creator: "Fairdraw", CreationDate: new Date(0) },
  });
  // pdfkit needs a date for the file's id, but writes only the keys that it can list.
  Object.defineProperty(document.info, "CreationDate", { enumerable: false });
  // pdfkit has no public way to ask for a font's glyph codes.
  const font: EmbeddedFont = Reflect.get(document.font(typeface.file), "_font");
  const objects = new PdfObjects(document, typeface);
  const painter = new PdfPainter(font, typeface, objects);
  const encoder = new TextEncoder();

  const written: Uint8Array[] = [];
  document.on("data", (piece: Uint8Array) => written.push(piece));
  const ended = new Promise((resolve) => document.on("end", resolve));
  for (let done = 0; done < pages.count; done++) {
    yield { pieces: written.splice(0), done, total: pages.count };
    const { width, height, parts } = pages.page(done);
    document.addPage({ size: [width, height], margin: 0 }).page.fonts[font.id] = font.ref();
    document.addContent(encoder.encode(parts.map((part) => painter.paint(part)).join("")));
    objects.lendToPage();
  }
  objects.end();
  document.end();
  await ended;
  yield { pieces: written, done: pages.count, total: pages.count };
}
