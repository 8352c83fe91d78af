import { range } from "@fairdraw/core/base";
import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { BingoEvening } from "@fairdraw/core/bingo/evening";
import { bingoList } from "@fairdraw/core/bingo/variants";
import { looksFresh } from "@fairdraw/core/random";
import { ENGLISH, loadWords } from "@fairdraw/core/room-words";
import { expect, test } from "vitest";
import { typeface } from "../../test/read-pdf.ts";
import { checkCallSheetOrder } from "../index.ts";
import { layOutCallSheets } from "./call-sheets.ts";

const games = range(1, 3).map(() => ({ stages: [{ pattern: "line" }] }));

/** Each page's lines of text, in the order of drawing, with a bar after each. */
function sheetsOf(choices, words = ENGLISH) {
  const { count, page } = layOutCallSheets(checkCallSheetOrder(choices), typeface, words);
  const textOf = ({ parts }) => parts.flatMap(({ marks }) => marks.flatMap(({ text }) => (text ? `${text}|` : [])));
  return range(0, count - 1).map((place) => textOf(page(place)).join(""));
}

test.each([30, 75, 80, 90])("a game of %i balls has one page, with the seed's calls and an index to them", (balls) => {
  const [sheet, ...more] = sheetsOf({ evening: { balls }, seed: "friday", word: "Clover", paper: "letter" });
  const { seal, calls } = bingoCalls("friday", { balls, word: "clover" });
  const [order, index] = sheet.split("To check a claim");
  expect([...order.matchAll(/\|\d+\.\|\D*(\d+)/g)].map(([, ball]) => Number(ball))).toEqual(calls);
  const pairs = range(1, balls).map((ball) => `${calls.indexOf(ball) + 1}|${ball}|`);
  expect(index.replace(/[BINGO]-/g, "")).toContain(pairs.join(""));
  expect(sheet).toContain(`Word: clover|Seed: friday|Seal: ${seal}`);
  expect(more).toEqual([]);
});

test("each clue has its answer beside it, over as many pages as it takes", () => {
  const list = bingoList({
    items: range(1, 300).map((item) => ({ text: `A${item}`, clues: [`Q${item}`, `R${item}`] })),
  });
  const { calls, clues } = bingoCalls("friday", { list });
  const sheets = sheetsOf({ evening: { list }, seed: "friday" });
  const expected = calls.map((item, place) => `${place + 1}.|${clues[place]}|${list.items[item - 1].text}`);
  expect(sheets.join("").match(/\d+\.\|[QR]\d+\|A\d+/g)).toEqual(expected);
  expect(sheets[1]).toContain(`Page 2 of ${sheets.length}`);
});

test("the games' seeds are the caller's for that seed, or else each is fresh", () => {
  const evening = new BingoEvening({ games }, { seed: "friday" });
  evening.play({ type: "end" });
  evening.nextGame();
  expect(sheetsOf({ evening: { games }, seed: "friday" })[1]).toContain(`Seal: ${evening.view().games[1].seal}`);
  expect(new Set(checkCallSheetOrder({ evening: { games } }).seeds.filter(looksFresh)).size).toBe(3);
});

test("balls that the caller would pass over are left out, and the sheet says so", () => {
  const [sheet] = sheetsOf({ evening: { games: [{ stages: [{ pattern: "x" }], passOver: true }] }, seed: "a" });
  expect(sheet).toContain("Balls under N are passed over");
  expect([/\.\|N-/.test(sheet), sheet.includes("–|N-31")]).toEqual([false, true]);
});

test("what is read out is in the room's language", async () => {
  const [sheet] = sheetsOf({ evening: { balls: 80, games, language: "es" }, seed: "a" }, await loadWords("es"));
  expect(sheet).toMatch(/Partida 1\|Una línea\|Call them.*\|Amarillo 21\|/);
});

test("a care home's sheet has no seal, unless a seed or a word was given", () => {
  const sheets = [{}, { seed: "a" }, { word: "owl" }].map((asked) =>
    sheetsOf({ evening: { balls: 30, careHome: true }, ...asked }).join(""),
  );
  expect(sheets.map((sheet) => /seal|seed/i.test(sheet))).toEqual([false, true, true]);
});

test("a seed that print would change is spelled out", () => {
  expect(sheetsOf({ evening: {}, seed: "夜  a" })[0]).toContain('Seed: "\\u591c\\u0020\\u0020a" (as JSON)');
});
