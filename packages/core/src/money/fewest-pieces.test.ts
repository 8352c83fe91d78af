import fc from "fast-check";
import { expect, test } from "vitest";
import { everyHandful, fewestBySearchingAll } from "../../test/slow-change.ts";
import { range } from "../base/index.ts";
import { searchFewest } from "./change-search.ts";
import { tabulateFewest } from "./change-table.ts";
import { denominationsOf, fewestPieces, KNOWN_CODES, pilesOf, totalOf } from "./index.ts";

const ANY = Number.POSITIVE_INFINITY;
const stockOf = (values, counts) =>
  fc.uniqueArray(fc.tuple(values, counts), { selector: ([value]) => value, maxLength: 5 }).map(Object.fromEntries);

test.each([
  [80, { 25: 3, 10: 3 }, { 25: 2, 10: 3 }],
  [20, { 1: ANY, 10: ANY, 11: ANY }, { 10: 2 }],
  [6, { 1: ANY, 3: ANY, 5: ANY }, { 5: 1, 1: 1 }],
  [0, {}, {}],
  [1, {}, null],
  [15, { 10: ANY, 25: ANY, 5: 0 }, null],
  [99_999_999, { 10000: ANY, 25: ANY, 1: 24 }, { 10000: 9999, 25: 399, 1: 24 }],
  [10 ** 12 - 1, { 10000: ANY, 25: ANY, 1: 24 }, { 10000: 99_999_999, 25: 399, 1: 24 }],
  [1_000_000, { 3: ANY, 999998: 1, 7: 1 }, { 3: 333_331, 7: 1 }],
])("%d from %j is %j", (amount, stock, pieces) => {
  expect(fewestPieces(amount, Object.freeze(stock))).toEqual(pieces);
});

test.each([
  ["any denominations", fc.integer({ min: 1, max: 40 })],
  ["dollars", fc.constantFrom(1, 5, 10, 25, 50, 100)],
  ["euros", fc.constantFrom(1, 2, 5, 10, 20, 50, 100)],
])("in %s the answer is that of an exhaustive search", (_, values) => {
  fc.assert(
    fc.property(stockOf(values, fc.nat(6)), fc.array(fc.nat(), { minLength: 6 }), (stock, picks) => {
      const handfuls = everyHandful(stock);
      for (const pick of picks) {
        const amount = handfuls[pick % handfuls.length].total + (pick % 4 === 0 ? 1 : 0);
        expect(fewestPieces(amount, stock)).toEqual(fewestBySearchingAll(amount, handfuls));
      }
    }),
  );
});

test("with deep and uneven stocks, the bounded search agrees with a table over every cent", () => {
  const anyCount = fc.oneof(fc.nat(3), fc.nat(3), fc.nat(400), fc.constant(ANY));
  const anyCounts = fc.array(anyCount, { minLength: 15, maxLength: 15 });
  fc.assert(
    fc.property(fc.constantFrom(...KNOWN_CODES), anyCounts, fc.nat(6000), (currency, counts, nickels) => {
      const piles = pilesOf(Object.fromEntries(denominationsOf(currency).map((value, i) => [value, counts[i]])));
      const amount = 5 * nickels + (nickels % 3);
      expect(searchFewest(amount, piles)).toEqual(tabulateFewest(amount, piles));
    }),
    { numRuns: 300 },
  );
});

test("twenty denominations and a million units are allowed", () => {
  const stock = Object.fromEntries(range(1, 20).map((place) => [997 * place + 1, 1000]));
  expect(totalOf(fewestPieces(997 * 900 + 100, stock))).toBe(997 * 900 + 100);
});

test.each([
  [-1, { 1: 1 }, "from 0 to 1,000,000,000,000"],
  [0.5, { 1: 1 }, "whole number"],
  [10 ** 12 + 1, { 1: ANY }, "from 0 to 1,000,000,000,000"],
  [1_000_001, { 3: ANY }, "from 0 to 1,000,000,"],
  [1, Object.fromEntries(range(1, 21).map((value) => [value, 1])), "at most 20 denominations"],
  [1, { 0: 1 }, "denomination"],
  [1, { 0.25: 1 }, "denomination"],
  [1, { 1: -1 }, "count"],
  [1, { 1: 1_000_001 }, "1,000,000"],
])("%d from %j is a RangeError", (amount, stock, cause) => {
  expect(() => fewestPieces(amount, stock)).toThrow(RangeError);
  expect(() => fewestPieces(amount, stock)).toThrow(cause);
});
