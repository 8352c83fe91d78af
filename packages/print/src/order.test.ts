import { expect, test } from "vitest";
import { checkOrder, countPages, describeOrder } from "./index.ts";

const order = (choices, evening = {}) => checkOrder({ evening: { set: "fall26", ...evening }, ...choices });

test("an order starts with sensible choices, and reads them as people type them", () => {
  expect(order({})).toMatchObject({ cards: [1, 1], paper: "a4", perPage: 4, look: "colour", hostPage: false });
  expect(order({}, { balls: 90 }).perPage).toBe(6);
  expect(order({ look: "High contrast", paper: " Letter" })).toMatchObject({ perPage: 1, paper: "letter" });
  expect(order({ look: "color", perPage: "2" })).toMatchObject({ look: "colour", perPage: 2 });
});

test("a care home gets large print, unless the host chooses otherwise", () => {
  expect(order({}, { careHome: true, balls: 90 })).toMatchObject({ look: "high-contrast", perPage: 1 });
  expect(order({ look: "colour" }, { careHome: true })).toMatchObject({ look: "colour", perPage: 4 });
  expect(order({ perPage: 2 }, { careHome: true })).toMatchObject({ look: "high-contrast", perPage: 2 });
});

test("with books, a run counts books", () => {
  const books = order({ from: 3, count: 2, hostPage: true }, { balls: 90, bookPages: 5 });
  expect([books.cards, describeOrder(books), countPages(books)]).toEqual([[61, 120], "2 books of 5 pages", 11]);
});

test.each([
  [{ count: 20_001 }, {}, "count", "at most 20,000 cards"],
  [{ count: 334 }, { balls: 90, bookPages: 10 }, "count", "not 20,040"],
  [{ count: 0 }, { bookPages: 10 }, "count", "The number of books"],
  [{ from: 1_000_000, count: 2 }, {}, "count", "A set ends at card 1,000,000"],
  [{ perPage: 3 }, {}, "perPage", "1, 2, 4 or 6"],
  [{ paper: "a3" }, {}, "paper", "a4 or letter"],
  [{ look: "neon" }, {}, "look", "high-contrast"],
  [{ site: "ftp://example.org" }, {}, "site", "https://"],
  [{}, { set: null }, "set", "code"],
])("%j for %j is refused", (choices, evening, field, words) => {
  expect(() => order(choices, evening)).toThrow(
    expect.objectContaining({ field, message: expect.stringContaining(words) }),
  );
});
