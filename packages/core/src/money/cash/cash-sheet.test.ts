import { expect, test } from "vitest";
import { CashBox, EMPTY_SHEET, listShares, payOut, readSheet } from "./index.ts";

const read = (typed) => readSheet({ ...EMPTY_SHEET, counts: { 500: " 4", 25: "" }, ...typed }, "USD");

test("takings are typed, or are cards sold times their price", () => {
  expect(read({}).count).toMatchObject({ total: 2000, keep: {}, deposit: { 500: 4 } });
  expect(read({ float: "5", expected: "$15.50" }).count.difference).toBe(-50);
  expect(read({ float: "5", sold: "30", price: "50c" })).toMatchObject({ expected: 1500, count: { difference: 0 } });
});

test("prizes that were already paid are not missed from the box", () => {
  const night = { float: "5", sold: "100", price: "1" };
  expect(read(night).count.difference).toBe(-8500);
  expect(read({ ...night, paid: "$85" })).toMatchObject({ paid: 8500, count: { difference: 0, keep: { 500: 1 } } });
  expect(read({ ...night, paid: "105" }).count.difference).toBe(2000);
  expect(() => new CashBox({}, "GBP").count({ expected: 100, paid: 101 })).toThrow("cannot have paid £1.01");
});

test.each([
  [{ paid: "lots" }, "paid", "not an amount"],
  [{ float: "5", expected: "10", paid: "15.01" }, "paid", "the float and the takings come to $15.00"],
  [{ counts: { 25: "x" } }, "25", "number of 25¢ pieces"],
  [{ float: "1.005" }, "float", "fraction of a cent"],
  [{ expected: "-1" }, "expected", "negative"],
  [{ expected: "1", sold: "1" }, "expected", "not both"],
  [{ sold: "3" }, "price", "price of one card"],
  [{ price: "3" }, "sold", "cards sold"],
  [{ sold: "3", price: "abc" }, "price", "not an amount"],
])("%j is a mistake in its own field, and gives no count", (typed, field, cause) => {
  const { mistakes, count } = read(typed);
  expect([mistakes, count]).toEqual([{ [field]: expect.stringContaining(cause) }, null]);
});

test("winners who get the same pieces share a row", () => {
  const shares = [20, 10, 10, 10];
  expect(listShares(shares, new CashBox({ 10: 4, 5: 2 }).payEach(shares))).toEqual([
    { who: "Winner 1", cents: 20, pieces: { 10: 2 } },
    { who: "Winners 2–3, each", cents: 10, pieces: { 10: 1 } },
    { who: "Winner 4", cents: 10, pieces: { 5: 2 } },
  ]);
  expect(listShares(shares, null).map(({ who }) => who)).toEqual(["Winner 1", "Winners 2–4, each"]);
});

test("a payout has no pieces without a box that can pay", () => {
  const owed = [{ who: "Table 4", cents: 10 }];
  const boxes = [new CashBox({ 5: 2 }), new CashBox({ 25: 1 }), null];
  expect(boxes.map((box) => payOut(owed, box)[0].pieces)).toEqual([{ 5: 2 }, null, null]);
});
