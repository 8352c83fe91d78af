import { range } from "@fairdraw/core/base";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { READY_MADE, readyMadeList } from "@fairdraw/core/lists";
import { ENGLISH } from "@fairdraw/core/room-words";
import { expect, test } from "vitest";
import { pagesOf, typeface, typefaceFor } from "../../test/read-pdf.ts";
import { ImageChecker } from "../images.ts";
import { designOf } from "./design.ts";
import { wordsOf } from "./line-breaks.ts";
import { drawSquares } from "./squares.ts";

const WORD = "Donaudampfschifffahrtskapitäns";
const PHRASE = "The quick brown fox jumps over the lazy dog again and again";
const listWith = (...items) => ({ items: [...items, ...range(1, 24).map((number) => `ant ${number}`)] });

/** The lines of one text in a square of a side. */
function linesOf(text, side) {
  const evening = checkEveningSettings({ list: listWith(text) });
  const design = designOf({ evening, look: "colour" }, typefaceFor(evening), ENGLISH, new ImageChecker(), false);
  const { marks } = drawSquares(design, { width: side, height: side });
  return marks[evening.list.items.findIndex((item) => item.text === text)];
}

test.each([WORD, PHRASE, "W".repeat(200), "e\u0323\u0302 ".repeat(50).trim().normalize(), "🐶🐱🐭🐰🦊"])(
  "%s stays whole inside a square of any size",
  (text) => {
    for (const side of [30, 50, 100, 180]) {
      const lines = linesOf(text, side);
      expect(
        lines
          .map((line) => line.text)
          .join("")
          .replaceAll(" ", ""),
      ).toBe(text.replaceAll(" ", ""));
      for (const { text: line, x, y, size } of lines) {
        const clearances = [x, y - 0.9 * size, side - x - size * typeface.width(line), side - y - 0.24 * size];
        expect(Math.min(...clearances)).toBeGreaterThan(0);
      }
    }
  },
);

test("no line starts with French punctuation or an amount's sign", () => {
  expect(wordsOf("Lot « bon » : 12,50 € ou 5 % !")).toEqual(["Lot ", "« bon » : ", "12,50 € ", "ou ", "5 % !"]);
});

test("text wraps at words and hyphens, and shrinks to the floor before a word is split", () => {
  const texts = (text) => linesOf(text, 52).map((line) => line.text);
  expect(texts(PHRASE).join(" ")).toBe(PHRASE);
  expect(texts("Massachusetts")).toEqual(["Massachusetts"]);
  expect(texts("merry-go-round")).toEqual(["merry-", "go-", "round"]);
  expect(texts("🐶 dog")).toEqual(["🐶", "dog"]);
});

test("the host is told which items do not fit, and at how many a page they do", () => {
  expect(pagesOf({ list: listWith(PHRASE) }).warnings).toEqual([]);
  const list = listWith("Antidisestablishmentarian", `${PHRASE} ${PHRASE}`);
  expect(pagesOf({ list }).warnings).toEqual([
    'A word has to be split over lines in "Antidisestablishmentarian". The print is under 6 pt for ' +
      '"The quick brown fox jumps over the lazy …". Use shorter texts, or print 1 on a page, where everything fits.',
  ]);
  expect(pagesOf({ list }, { perPage: 1 }).warnings).toEqual([]);
});

test("every ready-made list fits its cards", () => {
  expect(READY_MADE.flatMap(({ name }) => pagesOf({ list: readyMadeList(name) }).warnings)).toEqual([]);
});
