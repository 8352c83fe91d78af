import PDFDocument from "pdfkit";
import type { Mark, Page, Pen } from "./drawing.ts";
import type { Pages } from "./layout/pages.ts";
import type { Typeface } from "./typeface.ts";

/** A step on the way to a PDF. */
export interface PdfProgress {
  /** The bytes that come next in the file. There may be none yet. */
  pieces: Uint8Array[];
  /** How many pages have been drawn. */
  done: number;
  total: number;
}

function takePen(document: PDFKit.PDFDocument, { colour, width, dash }: Pen): void {
  document.strokeColor(colour).lineWidth(width);
  if (dash) document.dash(dash, {});
  else document.undash();
}

function drawMarks(document: PDFKit.PDFDocument, marks: readonly Mark[]): void {
  let fill: string | undefined;
  for (const mark of marks) {
    const wanted = mark.kind === "text" ? mark.colour : mark.kind === "boxes" ? mark.fill : undefined;
    if (wanted !== undefined && wanted !== fill) {
      fill = wanted;
      document.fillColor(fill);
    }
    if (mark.kind === "text") {
      document.fontSize(mark.size).text(mark.text, mark.x, mark.y, { lineBreak: false, baseline: "alphabetic" });
      continue;
    }
    if (mark.pen) takePen(document, mark.pen);
    if (mark.kind === "lines") {
      for (const [x1, y1, x2, y2] of mark.lines) document.moveTo(x1, y1).lineTo(x2, y2);
    } else {
      for (const { x, y, width, height } of mark.areas) {
        if (mark.radius > 0) document.roundedRect(x, y, width, height, mark.radius);
        else document.rect(x, y, width, height);
      }
    }
    if (wanted === undefined) document.stroke();
    else if (mark.pen) document.fillAndStroke();
    else document.fill();
  }
}

function drawPage(document: PDFKit.PDFDocument, { width, height, parts }: Page): void {
  document.addPage({ size: [width, height], margin: 0 });
  for (const { x, y, marks } of parts) {
    drawMarks(document.save().translate(x, y), marks);
    document.restore();
  }
}

/** Writes pages as a PDF, one at a time, so that memory stays flat. The same pages always give the same bytes. */
export async function* writePdf(pages: Pages, typeface: Typeface): AsyncGenerator<PdfProgress> {
  const document = new PDFDocument({
    autoFirstPage: false,
    // Otherwise pdfkit looks for the files of Helvetica, which no bundle has.
    font: "",
    info: { Title: pages.title, Creator: "Fairdraw", CreationDate: new Date(0) },
  });
  // pdfkit needs a date for the file's id, but writes only the keys that it can list.
  Object.defineProperty(document.info, "CreationDate", { enumerable: false });
  document.font(typeface.file);

  const written: Uint8Array[] = [];
  document.on("data", (piece: Uint8Array) => written.push(piece));
  const ended = new Promise((resolve) => document.on("end", resolve));
  for (let done = 0; done < pages.count; done++) {
    yield { pieces: written.splice(0), done, total: pages.count };
    drawPage(document, pages.page(done));
  }
  document.end();
  await ended;
  yield { pieces: written, done: pages.count, total: pages.count };
}
