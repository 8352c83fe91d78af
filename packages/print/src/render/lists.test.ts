import { readFileSync } from "node:fs";
import { range } from "@fairdraw/core/base";
import { bingoCard } from "@fairdraw/core/bingo/cards";
import { bingoList } from "@fairdraw/core/bingo/variants";
import { ENGLISH } from "@fairdraw/core/room-words";
import { describe, expect, test } from "vitest";
import { picture } from "../../test/pictures.ts";
import { cardsOn, fileOf, pagesOf, pdfOf, readPdf, SET } from "../../test/read-pdf.ts";
import { checkOrder } from "../index.ts";
import { FONT_URL, layOut, pagesHtml, Typeface } from "./index.ts";

const WORDS = ["007", "=1+1", "<b>", "Łódź", "Ελλάδα", "Москва", ...range(1, 24).map((number) => `w${number}`)];
const pictures = (count) => range(1, count).map((number) => ({ text: `p${number}`, picture: picture(number) }));
const count = (file, key) => file.toString("latin1").split(key).length - 1;

test.each([30, 80])("the printed cards of %i balls are those that a claim is checked on", async (balls) => {
  const [page] = await readPdf(await pdfOf({ balls }, { from: 7 }));
  expect(cardsOn(page)).toMatchObject([
    { id: bingoCard(SET, 7, { balls }).id, rows: bingoCard(SET, 7, { balls }).rows },
  ]);
});

test.each([
  [3, true],
  [4, false],
  [5, true],
  [5, false],
])("so are those of a list at size %i, with a free centre %s", async (size, free) => {
  const list = bingoList({ items: WORDS, size, free });
  const { id, rows } = bingoCard(SET, 7, { list });
  const [page] = await readPdf(await pdfOf({ list }, { from: 7, perPage: 1 }));
  const texts = rows.flat().flatMap((item) => (item === null ? [] : list.items[item - 1].text));
  expect(page.words.replace(/ +/g, " ")).toContain(`${texts.join(" ")} Card ${id}`);
  expect(page.words.includes("FREE")).toBe(free);
});

test("each image and emoji is in the file once, however many cards have it", async () => {
  const list = { items: [...pictures(9), "🐶", "a 🐶"], size: 3 };
  const file = await pdfOf({ list, title: "🐶🇲🇽", branding: { logo: picture(1) } }, { count: 40, hostPage: true });
  expect([count(file, "/SMask "), count(file, "/Subtype /Form")]).toEqual([9, 2]);
});

test("captions can be left off the cards, and then need no font", async () => {
  const items = [...pictures(8), { text: "夜", picture: picture(9) }];
  const [page] = await readPdf(await pdfOf({ list: { items, size: 3, hideCaptions: true } }));
  expect(page.words).not.toContain("p1");
  expect(() => pagesOf({ list: { items, size: 3 } })).toThrow(/The list has "夜".+Print from the site/);
});

describe("a damaged image is named", () => {
  const jpeg = (hex) => `data:image/jpeg;base64,${Buffer.from(hex.replaceAll(" ", ""), "hex").toString("base64")}`;
  const head = "ffd8 ffc0000b08 00010001 01011100 ffda0008 0101 00003f00 00";
  test.each([
    ["a PNG file that is cut off", picture(1).slice(0, 122)],
    ["one with wrong pixels", `${picture(1).slice(0, 80)}AAAAAAAA${picture(1).slice(88)}`],
    ["a JPEG file with no frame", jpeg("ffd8 ffe0 0002")],
    ["one that is cut off", jpeg(head)],
  ])("%s", (_, damaged) => {
    const items = [...pictures(8), { text: "cat", picture: damaged }];
    expect(() => pagesOf({ list: { items, size: 3 } })).toThrow('The picture for "cat" is damaged');
    expect(() => pagesOf({ branding: { logo: damaged } })).toThrow("The logo is damaged");
  });

  test("and a whole JPEG file is embedded as it is", async () => {
    expect(count(await pdfOf({ branding: { logo: jpeg(`${head} ffd9`) } }, { count: 8 }), "/DCTDecode")).toBe(1);
  });
});

test("a book's page has its prizes and the sponsor's line, and a prize with no font is left off with a warning", async () => {
  const stages = [
    { pattern: "line", prize: { cents: 2500 } },
    { pattern: "coverall", prize: { words: "茶" } },
  ];
  const pages = pagesOf({ bookPages: 1, games: [{ stages }], branding: { sponsor: "Thanks, Mill Lane" } });
  const [{ words }] = await readPdf(await fileOf(pages));
  expect(words).toMatch(/Any line: \$25\.00 › Coverall .+Thanks, Mill Lane/);
  expect(pages.warnings).toEqual([expect.stringMatching(/A prize of game 1 has "茶".+left off/)]);
});

test("the host's page lists a list's items, or says that they are too many", async () => {
  const wordsOf = async (items) =>
    (await readPdf(await pdfOf({ list: { items } }, { hostPage: true })))[0].words.replace(/ +/g, " ");
  expect(await wordsOf(WORDS)).toContain("w8 w9 w10");
  expect(await wordsOf(range(1, 400).map(String))).toContain("too long for one page");
});

describe("with a browser's fonts", () => {
  const device = { has: (character) => character !== "夜", width: (text) => 0.6 * text.length };
  const typeface = new Typeface(readFileSync(FONT_URL), device);
  const pagesWith = (title, choices) =>
    layOut(checkOrder({ evening: { set: SET, title }, ...choices }), typeface, ENGLISH);

  test("another script stays text, in its own direction and with its joiners", () => {
    expect([pagesWith("Łódź").needsBrowser, pagesWith("字").needsBrowser]).toEqual([false, true]);
    const html = pagesHtml(pagesWith("می\u200cروم <b>", { count: 5 }), typeface);
    expect(html.match(/direction="rtl"[^>]+>می\u200cروم &#60;b&#62;</g)).toHaveLength(5);
    expect(html.match(/<svg style/g)).toHaveLength(2);
  });

  test("a character that would be a box is refused, and so are too many pages", () => {
    expect(() => pagesWith("字夜")).toThrow('has "夜" (U+591C), for which this device has no font');
    expect(() => pagesHtml(pagesWith("字", { count: 1201 }), typeface)).toThrow("at most 300 pages");
  });
});
