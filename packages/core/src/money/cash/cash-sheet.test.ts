import { expect, test } from "vitest";
import { say } from "../../words/index.ts";
import { CashBox, EMPTY_SHEET, isBlankSheet, readSheet } from "./index.ts";
import { payExactly, payOut, shareOut } from "./payouts.ts";

const sheetOf = (typed, outgoings) =>
  readSheet({ ...EMPTY_SHEET, counts: { 500: " 4", 25: "" }, ...typed }, "USD", outgoings);
const read = (typed) => sheetOf(typed).balance;

test("takings are typed, or are cards sold times their price", () => {
  expect(read({}).count).toMatchObject({ total: 2000, keep: {}, deposit: { 500: 4 } });
  expect(read({ float: "5", expected: "$15.50" }).count.difference).toBe(-50);
  expect(read({ float: "5", sold: "30", price: "50c" })).toMatchObject({ expected: 1500, count: { difference: 0 } });
});

test("a box is short only once something is counted, even if that is 0", () => {
  const night = { float: "5", expected: "10" };
  const { due, snag } = read({ ...night, counts: { 25: " " } });
  expect([due.cents, say(due.verdict), snag]).toEqual([1500, "Count the box.", null]);
  expect(say(read({ ...night, counts: { 25: "0" } }).due.verdict)).toContain("$15.00 is missing");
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
  [{ sold: "1000000", price: "10000.01" }, "price", "limit of $10,000,000,000.00"],
  [{ denominations: "3 37" }, "denominations", "worth $37.00"],
  [{ sold: "3", price: "abc" }, "price", "not an amount"],
])("%j is a mistake in its own field, and gives no count", (typed, field, cause) => {
  const { mistakes, balance } = sheetOf(typed);
  expect([Object.keys(mistakes), mistakes[field].message, balance]).toEqual([
    [field],
    expect.stringContaining(cause),
    null,
  ]);
});

test("a box is right, over or short once takings are given", () => {
  expect(["20.01", "20", "19.50"].map((expected) => say(read({ expected }).due.verdict))).toEqual([
    "The box is short: $0.01 is missing.",
    "The box is exactly right.",
    "The box is over: +$0.50.",
  ]);
  expect([read({ float: "5" }).due, read({ float: "5", expected: "10", paid: "1" }).due.cents]).toEqual([null, 1400]);
});

test("a float that the box cannot make is named, with the nearest that it can", () => {
  expect(read({ float: "7" }).snag).toEqual({ code: "no-float", cents: 700, currency: "USD", below: 500, above: 1000 });
  expect(read({ float: "5" }).snag).toBeNull();
});

test("there is no box to pay from while nothing is counted, or a count is mistyped", () => {
  const paying = (typed) => sheetOf(typed, { payment: 500 });
  const payouts = { payment: { snag: { code: "box-not-counted" } } };
  expect(paying({ counts: {} })).toMatchObject({ total: 0, payouts });
  expect(paying({ counts: { 500: "4", 25: "x" } })).toMatchObject({ total: null, payouts, pieces: { 500: 4 } });
  expect(paying({ float: "x" }).payouts.payment.rows[0].pieces).toEqual({ 500: 1 });
});

test("no piece is both handed over and kept or banked, and the box is still judged whole", () => {
  const typed = { counts: { 2000: "2", 500: "4", 100: "5" }, float: "5", expected: "60" };
  const { balance, payouts } = sheetOf(typed, {
    prizes: [{ who: "Ann", cents: 2000 }],
    shares: [1000, 1000],
    payment: 100,
  });
  expect([payouts.prizes, payouts.shares, payouts.payment].map(({ rows }) => rows[0].pieces)).toEqual([
    { 2000: 1 },
    { 500: 2 },
    { 100: 1 },
  ]);
  expect([balance.handedOver, balance.snag.code]).toEqual([{ 2000: 1, 500: 4, 100: 1 }, "no-float"]);
  expect(sheetOf(typed, { prizes: [{ who: "Ann", cents: 2500 }] }).balance.count).toEqual({
    total: 6500,
    keep: { 100: 5 },
    deposit: { 2000: 1, 500: 3 },
    difference: 0,
  });
});

test("prizes that were already paid are not set aside again", () => {
  const night = (paid) => sheetOf({ expected: "30", paid }, { prizes: [{ who: "Ann", cents: 1000 }] });
  expect([night("10").balance.count.deposit, night("10").payouts.prizes.snag.code]).toEqual([
    { 500: 4 },
    "prizes-paid",
  ]);
  expect(night("9").balance.count.deposit).toEqual({ 500: 2 });
  const owed = { prizes: [{ who: "Ann", cents: 1000 }], areOwed: true };
  expect(sheetOf({ expected: "30", paid: "10" }, owed).balance.count.deposit).toEqual({ 500: 2 });
});

test("prizes, shares, a payment and the float are planned together", () => {
  const typed = { counts: { 25: "4", 10: "5" }, float: "0.25" };
  const { payouts, balance } = sheetOf(typed, { prizes: [{ who: "Ann", cents: 50 }], shares: [25, 25], payment: 25 });
  expect([payouts.prizes.rows[0].pieces, payouts.payment.rows[0].pieces, balance.count.keep]).toEqual([
    { 10: 5 },
    { 25: 1 },
    { 25: 1 },
  ]);
});

test.each(["0.25 1 20 1000", "20, 1, 0,25; 1,000,", "฿1000 ฿20 ฿1 ฿0.25 1", "0.25,1,20,1000"])(
  "%j are the pieces of a currency that has none",
  (denominations) => {
    const sheet = { ...EMPTY_SHEET, denominations, counts: { 25: "2", 2000: "1", 500: "9" } };
    expect(readSheet(sheet, "THB")).toMatchObject({ denominations: [25, 100, 2000, 100_000], total: 2050 });
  },
);

test("a share that cannot be paid does not hide the others", () => {
  const owed = [500, 333, 333, 500].map((cents) => ({ who: "", cents }));
  const { rows, snag, left } = payOut(owed, { 500: 3 });
  expect(rows.map(({ pieces, isUnpaid }) => pieces ?? isUnpaid)).toEqual([{ 500: 1 }, true, true, { 500: 1 }]);
  expect([snag.code, left]).toEqual(["no-way-to-pay", { 500: 1 }]);
});

test("what winners are still owed is named, so that it is not banked", () => {
  const prizes = [500, 333].map((cents) => ({ who: "", cents }));
  expect(say(sheetOf({}, { prizes, shares: [25, 25] }).stillOwed)).toContain("still owed $3.83");
  expect(sheetOf({ expected: "30", paid: "8.33" }, { prizes, shares: [500], payment: 1 }).stillOwed).toBeNull();
});

test("what is left follows the way that was found to pay everyone", () => {
  expect(shareOut([50, 25, 25], { 25: 2, 10: 6 })).toMatchObject({ snag: null, left: { 10: 1 } });
});

test("a sheet is blank until something is typed on it, and again when that is rubbed out", () => {
  const sheets = [{}, { counts: { 25: "" } }, { counts: { 25: "1" } }, { paid: "1" }];
  expect(sheets.map((typed) => isBlankSheet({ ...EMPTY_SHEET, ...typed }))).toEqual([true, true, false, false]);
});

test("an exact payment names its pieces, or the nearest amounts", () => {
  const pay = (cents) => payExactly(cents, { 25: 3, 10: 3 }, "USD");
  expect(pay(80).rows).toEqual([{ who: { code: "hand-over", count: 5 }, cents: 80, pieces: { 25: 2, 10: 3 } }]);
  expect([81, 5, 200].map((cents) => say(pay(cents).snag))).toEqual([
    "The box cannot make exactly $0.81. The nearest that it can make are $0.80 and $0.85.",
    "The box cannot make exactly $0.05. The nearest that it can make is $0.10.",
    "The box cannot make $2.00: it holds only $1.05.",
  ]);
  expect(payExactly(80, null, "USD")).toMatchObject({ rows: [], snag: { code: "box-not-counted" } });
});

test("winners who get the same pieces share a row", () => {
  const rows = (box) => shareOut([20, 10, 10, 10], box).rows.map(({ who, pieces }) => [say(who), pieces]);
  expect(rows({ 10: 4, 5: 2 })).toEqual([
    ["Winner 1", { 10: 2 }],
    ["Winners 2–3, each", { 10: 1 }],
    ["Winner 4", { 5: 2 }],
  ]);
  expect(rows(null).map(([who]) => who)).toEqual(["Winner 1", "Winners 2–4, each"]);
});

test.each([
  [{ 5: 2 }, { 5: 2 }, null],
  [{ 25: 1 }, null, { code: "no-way-to-pay" }],
  [null, null, { code: "box-not-counted" }],
])("a payout has its pieces, or says why not (%#)", (box, pieces, snag) => {
  expect(payOut([{ who: "Table 4", cents: 10 }], box)).toMatchObject({ rows: [{ pieces }], snag });
});
