import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, vectors } from "../../../test/helpers.ts";
import { attempt, range } from "../../base/index.ts";
import { BALLS_90 } from "../variants/index.ts";
import {
  bingoCard,
  bookPageOf,
  CardSet,
  cardRun,
  cardsOnBookPage,
  formatCardRanges,
  freshSetCode,
  parseCardRanges,
  parseSetCode,
} from "./index.ts";

const fall = new CardSet("FALL26");
const numbersOn = (card) => card.rows.flat().filter((square) => square !== null);
const columnOf = (card, column) => card.rows.map((row) => row[column]).filter((square) => square !== null);
const stripOf = (set, strip) => range(6 * strip - 5, 6 * strip).map((number) => set.card(number));

test.each(vectors.bingoCards)("card $id of $set is the published one", ({ set, ...card }) => {
  expect(bingoCard(set.toLowerCase(), card.number)).toEqual(card);
});

test.each(JSON.parse(fixture("ticket-vectors.json")))("ticket $id of $set is the published one", ({ set, ...card }) => {
  expect(bingoCard(set, card.number, { balls: 90 })).toEqual(card);
});

test("every strip is legal, and holds 1 to 90 once", () => {
  const set = new CardSet("STRIPS", { balls: 90 });
  const heights = new Set();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 166_666 }), (strip) => {
      const tickets = stripOf(set, strip);
      expect(tickets.flatMap(numbersOn).sort((a, b) => a - b)).toEqual(range(1, 90));
      for (const ticket of tickets) {
        expect(ticket.rows.map((row) => [row.length, row.filter(Boolean).length].join())).toEqual([
          "9,5",
          "9,5",
          "9,5",
        ]);
        for (const column of range(0, 8)) {
          const numbers = columnOf(ticket, column);
          heights.add(numbers.length);
          expect(numbers).toEqual(BALLS_90.columns[column].filter((number) => numbers.includes(number)));
        }
      }
    }),
  );
  expect([...heights].sort()).toEqual([1, 2, 3]);
  expect(BALLS_90.columns.map((numbers) => `${numbers[0]}-${numbers.at(-1)}`).join()).toBe(
    "1-9,10-19,20-29,30-39,40-49,50-59,60-69,70-79,80-90",
  );
});

test("each number is equally likely on each ticket of a strip", () => {
  const set = new CardSet("EVEN", { balls: 90 });
  const counts = new Array(6 * 91).fill(0);
  for (const number of range(1, 36_000))
    for (const ball of numbersOn(set.card(number))) counts[6 * ball + (number % 6)]++;
  const pearson = counts.slice(6).reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  // The mean is 450 and the standard deviation about 31.
  expect(Math.abs(pearson - 450)).toBeLessThan(100);
});

test("changing a returned ticket does not change the set", () => {
  const set = new CardSet("OWN", { balls: 90 });
  set.card(1).rows[0].fill(0);
  expect(set.card(1)).toEqual(bingoCard("OWN", 1, { balls: 90 }));
});

test.each(["417B", "417b", " 417 b\r", "#417-B", "0417B"])("%j is card 417B", (id) => {
  expect(fall.cardById(id).number).toBe(417);
});

test.each(["471B", "417", "417N"])("%j is refused as mistyped or from another set", (id) => {
  expect(() => fall.cardById(id)).toThrow("is mistyped, or from another set than FALL26");
});

test.each(["", "B", "0A", "1000001A", "4 17B", "-417B"])("%j is no id", (id) => {
  expect(() => fall.cardById(id)).toThrow(RangeError);
});

test("the letter catches every wrong digit and every swap of neighbours", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999_999 }), fc.nat(), fc.nat(9), (number, at, digit) => {
      const id = fall.idOf(number);
      const place = at % (id.length - 1);
      const wrongDigit = [...id].with(place, `${digit}`).join("");
      const swapped = id.slice(0, place) + id[place + 1] + id[place] + id.slice(place + 2);
      for (const typo of [wrongDigit, swapped]) expect(attempt(() => fall.cardById(typo)).ok).toBe(typo === id);
    }),
  );
});

test("a set's code is short and plain", () => {
  expect(parseSetCode(" k-9\n")).toBe("K-9");
  expect(parseSetCode(freshSetCode())).toHaveLength(6);
  for (const code of ["", "two words", "straße", "A".repeat(21)]) expect(() => parseSetCode(code)).toThrow("1 to 20");
});

test.each([
  ["1-200", "1-200"],
  [" 301 to 320; 1 – 200, 250\n", "1-200, 250, 301-320"],
  ["5-9 1..6 10", "1-10"],
  ["1-50,101-150,200,300", "1-50, 101-150, 200, 300"],
  ["900001-1000000", "900001-1000000"],
  ["", ""],
])("the cards %j are %j", (text, listed) => {
  expect(formatCardRanges(parseCardRanges(text))).toBe(listed);
});

test.each([
  ["200-1", "backward"],
  ["1-2,500", "one number or two"],
  ["1-100,000", "one number or two"],
  ["0-5", "from 1 to 1,000,000"],
  ["1-", "nothing was given"],
  ["1-2-3", "not a range"],
  ["1-100001", "At most 100,000"],
])("the cards %j are refused", (text, cause) => {
  expect(() => parseCardRanges(text)).toThrow(cause);
});

test("a run of cards stays inside the set", () => {
  expect(cardRun(999_999, 2)).toEqual([999_999, 1_000_000]);
  expect(() => cardRun(999_999, 3)).toThrow("ends at card 1,000,000");
});

test("a book has a card, or a strip, for each game", () => {
  expect(cardsOnBookPage({ balls: 75, pages: 10 }, 42, 7)).toEqual([417, 417]);
  expect(bookPageOf({ balls: 75, pages: 10 }, 417)).toEqual({ book: 42, page: 7 });
  expect(cardsOnBookPage({ balls: 90, pages: 3 }, 2, 1)).toEqual([19, 24]);
  expect([18, 19, 24, 25].map((card) => Object.values(bookPageOf({ balls: 90, pages: 3 }, card)).join())).toEqual([
    "1,3",
    "2,1",
    "2,1",
    "2,2",
  ]);
});
