import { range } from "@fairdraw/core/base";
import { bingoCard, CardSet, checkCard, parsePattern } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { parseEveningLink } from "@fairdraw/core/records";
import { loadWords } from "@fairdraw/core/room-words";
import { PDFiumLibrary } from "@hyzyla/pdfium";
import { describe, expect, test, vi } from "vitest";
import { readCodes } from "../../test/read-codes.ts";
import { cardsOn, fileOf, numbersOn, pagesOf, pdfOf, readPdf, SET, typeface } from "../../test/read-pdf.ts";
import { PAPERS, PER_PAGE } from "../index.ts";

const read = async (evening, choices) => readPdf(await pdfOf(evening, choices));
const withoutBlanks = (rows) => rows.map((row) => row.filter((square) => square !== null));
const gamesOf = (...patterns) => patterns.map((pattern) => ({ stages: [{ pattern }] }));
const layouts = [75, 90].flatMap((balls) =>
  PAPERS.flatMap((paper) => PER_PAGE.map((perPage) => ({ balls, paper, perPage }))),
);

test.each(layouts)(
  "$balls balls on $paper, $perPage a page: the printed cards are those that a claim is checked on",
  async ({ balls, ...choices }) => {
    const pages = await read({ balls, title: "Fall fair" }, { ...choices, from: 415, count: 7 });
    const cards = pages.flatMap(cardsOn);
    expect(cards.map(({ id }) => Number.parseInt(id, 10))).toEqual(range(415, 421));
    for (const { id, rows } of cards) {
      const known = new CardSet(SET, { balls }).cardById(id);
      expect(rows).toEqual(withoutBlanks(known.rows));
      expect(checkCard(known, parsePattern("line", balls), rows[0]).wins).toBe(true);
    }
    const words = pages.map((page) => page.words).join(" ");
    expect([words.match(/Fall fair/g).length, words.match(/Set FALL26/g).length]).toEqual([7, 7]);
    const sides = [pages[0].width, pages[0].height].sort((a, b) => a - b);
    expect(sides).toEqual(choices.paper === "a4" ? [595.28, 841.89] : [612, 792]);
  },
);

describe.each(PAPERS)("on %s", (paper) => {
  test.each([75, 90].flatMap((balls) => [1, 61].map((count) => [count, balls])))(
    "an order of %i with %i balls has exactly that many, clear of the edges",
    async (count, balls) => {
      const pages = await read({ balls }, { paper, count });
      expect(numbersOn(pages).flat()).toEqual(range(1, count));
      expect(pages).toHaveLength(Math.ceil(count / (balls === 75 ? 4 : 6)));
      const clearances = pages.flatMap(({ width, height, texts }) =>
        texts.map((text) => Math.min(text.x, text.y - text.size, width - text.x - text.width, height - text.y)),
      );
      expect(Math.min(...clearances)).toBeGreaterThan(18);
    },
  );

  test.each([75, 90])(
    "large print for %i balls has digits of 48 pt or more, under any title, also in a book",
    async (balls) => {
      const [page] = await read(
        { balls, title: "A long title. ".repeat(70), bookPages: 1 },
        { paper, look: "high-contrast" },
      );
      expect(cardsOn(page)).toHaveLength(1);
      expect(cardsOn(page)[0].size).toBeGreaterThanOrEqual(48);
    },
  );
});

test("six tickets a page are one strip, wherever the range starts", async () => {
  const pages = await read({ balls: 90 }, { from: 5, count: 9 });
  expect(numbersOn(pages)).toEqual([[5, 6], range(7, 12), [13]]);
  expect(
    cardsOn(pages[1])
      .flatMap(({ rows }) => rows.flat())
      .sort((a, b) => a - b),
  ).toEqual(range(1, 90));
});

test.each(PER_PAGE)("books at %i a page are in order once the piles are put together", async (perPage) => {
  const evening = { bookPages: 3, games: gamesOf("line", "four-corners", "Hook: XXX../X..../X..../...../.....") };
  const pages = await read(evening, { from: 3, count: 5, perPage });
  const pilesOf = (sheets) => range(0, perPage - 1).flatMap((place) => sheets.flatMap((sheet) => sheet[place] ?? []));
  expect(pilesOf(numbersOn(pages))).toEqual(range(7, 21));
  const labels = pages.map(({ words }) =>
    [...words.matchAll(/(Game \d .+?) B ?I ?N ?G ?O.+?(Book \d)/g)].map(([, game, book]) => `${book} ${game}`),
  );
  const games = ["Game 1 Any line", "Game 2 Four corners", "Game 3 Hook"];
  expect(pilesOf(labels)).toEqual(range(3, 7).flatMap((book) => games.map((game) => `Book ${book} ${game}`)));
});

test("a page of a 90-ball book is a strip, and in larger print it runs over several sheets", async () => {
  const evening = { balls: 90, bookPages: 2, games: gamesOf("line", "full-house") };
  const strips = await read(evening, { from: 2 });
  expect(numbersOn(strips)).toEqual([range(13, 18), range(19, 24)]);
  expect(strips[1].words).toMatch(/^Game 2 Full house Book 2/);
  expect(numbersOn(await read(evening, { perPage: 4 }))).toEqual([range(1, 4), [5, 6], range(7, 10), [11, 12]]);
});

test("a book's page says so when it serves several games, or none", async () => {
  const [reused] = await read({ bookPages: 2, games: gamesOf("line", "x", "plus") });
  expect(reused.words).toContain("Games 1 and 3 Any line; Plus sign");
  const [spare] = await read({ bookPages: 2 });
  expect(spare.words).toContain("Page 2 For an extra game");
});

test("a book in another language has the same cards, and no English", async () => {
  const stages = [
    { pattern: "line", prize: { cents: 123_450 } },
    { pattern: "coverall", prize: { cents: 0, percent: 12.5 } },
  ];
  const evening = { bookPages: 2, currency: "EUR", games: [{ stages }] };
  const file = await fileOf(pagesOf({ ...evening, language: "de" }, { from: 209 }, await loadWords("de")));
  const [[{ words, texts }], [english]] = [await readPdf(file), await read(evening, { from: 209 })];
  expect(words).toMatch(
    /^Spiel 1 Eine Linie: 1\.234,50 € › Volle Karte: 12,5 % der Einnahmen .*FREI Serie FALL26 .*Karte 417B Heft 209 Seite 2 Für ein Zusatzspiel/,
  );
  const numbers = (all) => all.filter(({ text }) => /^[\d ]+$/.test(text)).map(({ text }) => text);
  expect(numbers(texts)).toEqual(numbers(english.texts));
  expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(7);
  expect(file.toString("latin1")).toMatch(/\/Lang \(de\)/);
  expect(file.toString("latin1")).toContain("(Bingokarten der Serie FALL26)");
});

test("the zero is plain, and narrower than the letter O", () => {
  const contours = (digit) => typeface.outline(digit, 1000).match(/M/g).length;
  expect([contours("0"), contours("8")]).toEqual([2, 3]);
  expect(typeface.width("0")).toBeLessThan(0.75 * typeface.width("O"));
});

/** The QR codes on a PDF's first page, as Chrome's PDF engine draws it at 216 dots to the inch. */
async function scan(file) {
  const document = await (await PDFiumLibrary.init()).loadDocument(file);
  const { data, width, height } = await document.getPage(0).render({ scale: 3, render: "bitmap" });
  return readCodes({ data, width, height });
}

test.each([75, 90])("a reader gets the evening from the host's page for %i balls, if it has a site", async (balls) => {
  const games = range(1, 10).map((game) => ({ stages: [{ pattern: "line", prize: { cents: 500 * game } }] }));
  const evening = checkEveningSettings({ title: "Вечер", set: SET, balls, bookPages: 10, cards: "1-80", games });
  const links = await scan(await pdfOf(evening, { hostPage: true, site: "https://example.org/fairdraw" }));
  expect(links).toEqual([expect.stringContaining("https://example.org/fairdraw/bingo/#evening=")]);
  expect(parseEveningLink(links[0])).toEqual(evening);
  expect(await scan(await pdfOf(evening, { hostPage: true }))).toEqual([]);
});

test("the same order gives the same bytes on another day, and a reprint gives the same card", async () => {
  const order = [{ title: "Łódź" }, { count: 9, hostPage: true, site: "https://example.org" }];
  const first = await pdfOf(...order);
  vi.setSystemTime("2031-05-06");
  const second = await pdfOf(...order).finally(() => vi.useRealTimers());
  expect(second.equals(first)).toBe(true);
  const [reprint] = await read({}, { from: 9 });
  expect(cardsOn(reprint)[0].rows).toEqual(withoutBlanks(bingoCard(SET, 9).rows));
});

test.each([
  ["Łódź, Ærø, Şişli, Việt Nam"],
  ["Μεγάλη βραδιά"],
  ["Большой вечер, Ґанок"],
  ["Cafe\u0301", "Café"],
  ['<b>=1+1</b> ") Tj (\\'],
  ["Red\u001b[31m\nalert", "Red\\u001b[31m alert"],
])("the title %j is printed as text", async (title, shown = title) => {
  const [page] = await read({ title }, { perPage: 1 });
  expect(page.words).toContain(shown);
});

test.each([["Word ".repeat(200)], ["W".repeat(1000)]])("a title of 1,000 characters loses none", async (title) => {
  const [page] = await read({ title, balls: 90 });
  expect(page.words.replaceAll(" ", "")).toContain(title.replaceAll(" ", ""));
});

test("a character that the font lacks is named", () => {
  expect(() => pagesOf({ title: "Bingo 🎉 夜" })).toThrow('The title has "夜" (U+591C), which');
  expect(() => pagesOf({ title: "一二三四五六七" })).toThrow("and 2 more");
  const games = gamesOf("line", "שלום: XXX../X..../X..../...../.....");
  expect(() => pagesOf({ bookPages: 2, games })).toThrow('The pattern of game 2 has "ש" (U+05E9)');
});
