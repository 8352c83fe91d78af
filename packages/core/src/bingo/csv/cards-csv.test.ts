import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { ENGLISH, loadWords } from "../../room-words/index.ts";
import { bingoCard } from "../cards/index.ts";
import { checkEveningSettings } from "../evening/index.ts";
import { cardsCsv } from "./index.ts";

const csvOf = (choices, cards, words = ENGLISH) =>
  [...cardsCsv(checkEveningSettings({ set: "FALL26", ...choices }), cards, words)].join("");
const rowsOf = (choices, cards) => parse(csvOf(choices, cards), { bom: true, columns: true });

test("each card is a row, with a column for each square", () => {
  const rows = rowsOf({ title: "Łódź" }, [400, 1500]);
  expect(rows.map((row) => Number(row.Number))).toEqual(Array.from({ length: 1101 }, (_, place) => 400 + place));
  expect(new Set(rows.map((row) => row.Title))).toEqual(new Set(["Łódź"]));
  const { id, rows: squares } = bingoCard("FALL26", 417);
  expect(rows[17]).toMatchObject({ Set: "FALL26", Id: id, Label: `Set FALL26, card ${id}`, N3: "FREE" });
  expect([rows[17].B1, rows[17].I1, rows[17].O5].map(Number)).toEqual([squares[0][0], squares[0][1], squares[4][4]]);
  expect(csvOf({}, [1, 1200]).lastIndexOf("\ufeff")).toBe(0);
});

test("a ticket's blanks are empty, and a book's cards say where they belong", () => {
  const [row] = rowsOf({ balls: 90, bookPages: 2 }, [13, 13]);
  expect(row).toMatchObject({ Book: "2", Page: "1", Pattern: "One line, Two lines, Full house" });
  const squares = bingoCard("FALL26", 13, { balls: 90 }).rows.flat();
  expect(Object.values(row).slice(-27)).toEqual(squares.map((square) => String(square ?? "")));
});

test.each([
  ["=1+1", "'=1+1"],
  ["＝1+1", "'=1+1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ['<b>"Jo", Al; Di</b>', '<b>"Jo", Al; Di</b>'],
  ["a\u001b[31m\nb", "a\\u001b[31m b"],
])("the title %j stays text", (title, cell) => {
  expect(rowsOf({ title }, [1, 1])[0].Title).toBe(cell);
});

test("what goes on a card is in the room's language, under the same headings", async () => {
  const [headings, row] = csvOf({ bookPages: 1 }, [417, 417], await loadWords("de")).split("\r\n");
  expect(csvOf({ bookPages: 1 }, [417, 417])).toContain(headings);
  expect(row).toMatch(/"Serie FALL26, Karte 417B",417,1,Eine .*,FREI,/);
});
