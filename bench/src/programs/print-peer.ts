import { createWriteStream } from "node:fs";
import { CardSet } from "fairdraw";
import PDFDocument from "pdfkit";

// The least that pdfkit can be asked to do for the same cards, four to an A4 page: each grid's lines and its numbers.
// There is no title, heading, id, colour or cutting guide, and no text is measured.
const [path, count, font] = process.argv.slice(2);
const SQUARE = 50;
const set = new CardSet("BENCH");
const document = new PDFDocument({ size: "A4", autoFirstPage: false, font });
document.pipe(createWriteStream(path));
document.fontSize(28);

for (let card = 0; card < Number(count); card++) {
  if (card % 4 === 0) document.addPage();
  const [left, top] = [24 + 298 * (card % 2), 90 + 421 * (Math.floor(card / 2) % 2)];
  for (let line = 0; line <= 5 * SQUARE; line += SQUARE) {
    document.moveTo(left + line, top).lineTo(left + line, top + 5 * SQUARE);
    document.moveTo(left, top + line).lineTo(left + 5 * SQUARE, top + line);
  }
  document.stroke();
  for (const [row, squares] of set.card(card + 1).rows.entries()) {
    for (const [column, number] of squares.entries()) {
      if (number !== null)
        document.text(`${number}`, left + column * SQUARE + 9, top + row * SQUARE + 9, { lineBreak: false });
    }
  }
}
document.end();
