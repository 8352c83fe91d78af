import fc from "fast-check";
import { expect, test } from "vitest";
import { everyHandful } from "../../../test/slow-change.ts";
import { CURRENCY_CODES, denominationsOf, splitAmount, totalOf, without } from "../index.ts";
import { CashBox, formatPieces, parsePieces } from "./index.ts";

const smallBox = fc
  .uniqueArray(fc.tuple(fc.constantFrom(1, 5, 10, 25, 50, 100, 500), fc.integer({ min: 1, max: 7 })), {
    selector: ([value]) => value,
    maxLength: 4,
  })
  .map(Object.fromEntries);

function together(...handfuls) {
  const all = {};
  for (const [value, count] of handfuls.flatMap(Object.entries)) all[value] = (all[value] ?? 0) + count;
  return all;
}

test.each([
  "3x0.25 3x0.10 2x5",
  "3 quarters, 3 dimes, 2 fives",
  "3 Quarters and 3 dimes and 2 $5 bills",
  "3 x 25c; 3 X 10¢; 2 × $5;",
  "3*0,25 + 3*0,10 + 2*5,00",
  "3x.25,3x.1,2x5",
  "3x25 cents 3 10c coins 2x5 dollars",
  "\ufeff1 quarter\r\n2 quarters\r\n3 dimes\r\n0 pennies\r\n2x5\r\n",
])("%j is the same box", (text) => {
  expect(parsePieces(text)).toEqual({ 25: 3, 10: 3, 500: 2 });
});

test.each([
  ["4x50p 2 tenners 1 pound", "GBP", { 50: 4, 1000: 2, 100: 1 }],
  ["2 loonies, 1 toonie, 2 twenties", "CAD", { 100: 2, 200: 1, 2000: 2 }],
  ["3 x 0,20 € 1,000x2", "EUR", { 20: 3, 200: 1000 }],
  ["3 x 0,50 EUR, 2 5-euro notes", "EUR", { 50: 3, 500: 2 }],
  ["3x1,000 2x500, 2 ¥100 coins", "JPY", { 1000: 3, 500: 2, 100: 2 }],
  ["3x0.250 2 fives", "KWD", { 250: 3, 5000: 2 }],
  ["1 half-dollar 7 pennies 1x1 1 dollar", "USD", { 50: 1, 1: 7, 100: 2 }],
])("%j in %s is %j", (text, currency, pieces) => {
  expect(parsePieces(text, currency)).toEqual(pieces);
});

test.each([
  ["", "USD", "nothing was given"],
  ["3x25", "USD", "There are 1¢, 5¢, 10¢, 25¢"],
  ["3 quarters", "EUR", "no coin or note in euros"],
  ["3 pennies", "CAD", "no coin or note"],
  ["3x€5", "USD", "not written in US dollars"],
  ["1.5x5", "USD", "whole counts"],
  ["-3x5", "USD", "whole counts"],
  ["3x5 -2x1", "USD", '"5 -2x1"'],
  ["3x5 7", "USD", '"5 7"'],
  ["3x1,50 euro", "EUR", "no coin or note"],
  ["3x25", "MXN", "no coin or note in Mexican pesos"],
  ["3x37", "THB", "round figure"],
  ["3x0", "THB", "more than nothing"],
  ["3 quarters", "THB", "value in digits"],
  ["3 0.25", "USD", "whole counts"],
  ["1000000x1 1x1", "USD", "from 0 to 1,000,000"],
])("%j in %s is refused", (text, currency, cause) => {
  expect(() => parsePieces(text, currency)).toThrow(cause);
});

test("pieces as they are shown can be typed back", () => {
  const anyCounts = fc.array(fc.nat(1_000_000), { minLength: 15, maxLength: 15 });
  fc.assert(
    fc.property(fc.constantFrom(...CURRENCY_CODES), anyCounts, (currency, counts) => {
      const known = denominationsOf(currency);
      const values = known.length > 0 ? known : [5, 250, 1000, 200_000];
      const pieces = without(Object.fromEntries(values.map((value, i) => [value, counts[i]])), {});
      expect(parsePieces(formatPieces(pieces, currency), currency)).toEqual(pieces);
    }),
    { numRuns: 400 },
  );
});

test("the float is kept in small change, and a cent short shows its sign", () => {
  const box = new CashBox(parsePieces("3x20 4x5 10x1 8x0.25"));
  expect(box.count({ float: 2000, expected: 7201 })).toEqual({
    total: 9200,
    keep: { 25: 8, 100: 8, 500: 2 },
    deposit: { 100: 2, 500: 2, 2000: 3 },
    difference: -1,
  });
});

test("a count parts the box without losing a piece, or offers the nearest floats", () => {
  fc.assert(
    fc.property(smallBox, fc.nat(), fc.nat(5), (pieces, pick, extra) => {
      const totals = everyHandful(pieces).map(({ total }) => total);
      const float = totals[pick % totals.length] + (extra < 3 ? 0 : extra);
      const box = new CashBox(pieces);
      const { keep, deposit, nearest } = box.count({ float });
      if (totals.includes(float)) {
        expect([totalOf(keep), together(keep, deposit)]).toEqual([float, pieces]);
      } else {
        const above = totals.filter((total) => total > float);
        const below = Math.max(...totals.filter((total) => total < float));
        expect(nearest).toEqual({ below, above: above.length > 0 ? Math.min(...above) : null });
        expect(box.pay(float)).toEqual({ pieces: null, nearest });
      }
      expect(box.total).toBe(totalOf(pieces));
    }),
    { numRuns: 400 },
  );
});

test("a short answer for one winner does not strand the next", () => {
  expect(new CashBox({ 25: 2, 10: 5 }).payEach([50, 25, 25])).toEqual([{ 10: 5 }, { 25: 1 }, { 25: 1 }]);
  expect(new CashBox({ 100: 1 }).payEach([50, 50])).toBeNull();
});

test("amounts that were dealt out of a small box can always be paid from it", () => {
  fc.assert(
    fc.property(smallBox, fc.infiniteStream(fc.nat(3)), (pieces, owners) => {
      const amounts = [0, 0, 0, 0];
      for (const [value, count] of Object.entries(pieces)) {
        for (let i = 0; i < count; i++) amounts[owners.next().value] += Number(value);
      }
      const payments = new CashBox(pieces).payEach(amounts);
      expect([payments.map(totalOf), together(...payments)]).toEqual([amounts, pieces]);
    }),
  );
});

test("a hundred thousand winners can be paid", () => {
  const shares = splitAmount(12_345_678, 100_000);
  const payments = new CashBox({ 100: 60_000, 25: 1_000_000, 10: 150_001, 1: 1_000_000 }).payEach(shares);
  expect(payments.every((pieces, place) => totalOf(pieces) === shares[place])).toBe(true);
});

test("a box holds only its currency's pieces, in real numbers", () => {
  expect(() => new CashBox({ 25: 1 }, "EUR")).toThrow("no piece of 25 cents in euros");
  expect(() => new CashBox({ 25: Number.POSITIVE_INFINITY })).toThrow("from 0 to 1,000,000");
});

test("a host's own denominations join the currency's, and then no other is a piece", () => {
  expect(new CashBox(parsePieces("2x100 3x5", "GBP", [10_000]), "GBP", [10_000]).total).toBe(21_500);
  expect(() => parsePieces("1x50", "THB", [2000])).toThrow("no coin or note");
  expect(() => new CashBox({ 37: 1 }, "THB")).toThrow("round figure");
});

test("a short payment does not strand the float", () => {
  expect(new CashBox({ 25: 2, 10: 5, 100: 1 }).count({ float: 25, owed: [50] })).toMatchObject({
    payments: [{ 10: 5 }],
    keep: { 25: 1 },
    deposit: { 25: 1, 100: 1 },
  });
  expect(new CashBox({ 25: 2 }).count({ float: 25, owed: [50, 5] })).toMatchObject({
    payments: [{ 25: 2 }, null],
    keep: null,
  });
});

test("payments and a float that were dealt out of a box are found again, with each piece used once", () => {
  const tin = fc
    .array(fc.nat(12), { minLength: 12, maxLength: 12 })
    .map((counts) => without(Object.fromEntries(denominationsOf("USD").map((value, i) => [value, counts[i]])), {}));
  fc.assert(
    fc.property(fc.oneof(smallBox, tin), fc.infiniteStream(fc.nat(4)), (pieces, owners) => {
      const amounts = [0, 0, 0, 0, 0];
      for (const [value, count] of Object.entries(pieces)) {
        for (let i = 0; i < count; i++) amounts[owners.next().value] += Number(value);
      }
      const { payments, keep, deposit } = new CashBox(pieces).count({ float: amounts[0], owed: amounts.slice(2) });
      const parts = [keep, deposit, ...payments];
      expect([parts.map(totalOf), together(...parts)]).toEqual([amounts, pieces]);
    }),
  );
});
