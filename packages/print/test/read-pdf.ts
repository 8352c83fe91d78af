import { readFileSync } from "node:fs";
import { ENGLISH } from "@fairdraw/core/room-words";
import { getDocumentProxy } from "unpdf";
import { checkOrder } from "../src/index.ts";
import { EMOJI_URL, FONT_URL, layOut, Typeface, writePdf } from "../src/render/index.ts";

export const SET = "FALL26";
export const typeface = new Typeface(readFileSync(FONT_URL));

/** The fonts, with the emoji if an evening has any. */
export function typefaceFor(evening) {
  if (typeface.needsEmojiFor(evening)) typeface.addEmoji(readFileSync(EMOJI_URL));
  return typeface;
}

/** The pages of an order for the test set. */
export const pagesOf = (evening = {}, choices = {}, words = ENGLISH) =>
  layOut(checkOrder({ evening: { set: SET, ...evening }, ...choices }), typefaceFor(evening), words);

export async function fileOf(pages) {
  const file = [];
  for await (const { pieces } of writePdf(pages, typeface)) file.push(...pieces);
  return Buffer.concat(file);
}

export const pdfOf = (evening, choices) => fileOf(pagesOf(evening, choices));

/** A PDF as pdf.js reads it: each page's size and its texts, placed from the top left. */
export async function readPdf(file) {
  const document = await getDocumentProxy(new Uint8Array(file));
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const [, , width, height] = page.view;
    const texts = (await page.getTextContent()).items
      .filter(({ str }) => str.trim() !== "")
      .map(({ str, transform, width }) => ({
        text: str,
        x: transform[4],
        y: height - transform[5],
        size: transform[0],
        width,
      }));
    pages.push({ width, height, texts, words: texts.map(({ text }) => text).join(" ") });
  }
  return pages;
}

/** The cards on a page, in reading order: each id, with the numbers drawn before it, by where they lie. */
export function cardsOn({ texts }) {
  const cards = [];
  let numbers = [];
  for (const { text, x, y, size } of texts) {
    const [, id] = /^(?:Card|Ticket) (\d+[A-Z])$/.exec(text) ?? [];
    // pdf.js joins numbers that lie close together.
    if (/^[\d ]+$/.test(text))
      numbers.push(...text.split(" ").map((digits) => ({ number: Number(digits), x, y, size })));
    if (!id) continue;
    const lines = [...new Set(numbers.map(({ y }) => y))].sort((a, b) => a - b);
    const inLine = (line) => numbers.filter(({ y }) => y === line).sort((a, b) => a.x - b.x);
    const rows = lines.map((line) => inLine(line).map(({ number }) => number));
    cards.push({ id, rows, size: Math.min(...numbers.map(({ size }) => size)), x, y });
    numbers = [];
  }
  return cards.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** The numbers of the cards on each page. */
export const numbersOn = (pages) => pages.map((page) => cardsOn(page).map(({ id }) => Number.parseInt(id, 10)));
