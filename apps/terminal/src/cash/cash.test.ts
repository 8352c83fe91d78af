import { expect, test } from "vitest";
import { fairdraw, refusal } from "../../test/command.ts";

const BOX = ["--from", "3x20 4x5 10x1 8x0.25"];
const COINS = ["--from", "3 quarters, 3 dimes"];

function json(...args) {
  const { status, stdout } = fairdraw(["cash", ...args, "--json"]);
  return [status, JSON.parse(stdout)];
}

test("count parts the float from the deposit", () => {
  expect(json("count", ...BOX, "--float", "20", "--expected", "$72.01")).toEqual([
    0,
    { total: 9200, keep: { 25: 8, 100: 8, 500: 2 }, deposit: { 100: 2, 500: 2, 2000: 3 }, difference: -1 },
  ]);
  expect(fairdraw(["cash", "count", ...BOX, "--float", "20", "--sold", "379", "--price", "19c"]).lines).toEqual([
    "Total: $92.00",
    "Expected, with the float: $92.01",
    "The box is short: $0.01 is missing.",
    "Keep $20.00: 2 × $5, 8 × $1, 8 × 25¢",
    "Bank $72.00: 3 × $20, 2 × $5, 2 × $1",
  ]);
});

test("count allows for prizes that were already paid", () => {
  const night = [...BOX, "--float", "20", "--sold", "122", "--price", "1", "--paid", "50"];
  expect(json("count", ...night)).toMatchObject([0, { total: 9200, difference: 0 }]);
  expect(fairdraw(["cash", "count", ...night]).lines).toContain("Expected, with the float and less the prizes: $92.00");
});

test("a float that the box cannot make exits 1, with the total and the nearest floats", () => {
  expect(json("count", ...BOX, "--float", "0.30")).toMatchObject([
    1,
    { total: 9200, keep: null, nearest: { below: 25, above: 50 } },
  ]);
});

test("pay finds what a greedy choice misses, or offers the nearest amounts", () => {
  expect(json("pay", "0.80", ...COINS)).toEqual([0, { pieces: { 25: 2, 10: 3 } }]);
  expect(json("pay", "0.81", ...COINS)).toEqual([1, { pieces: null, nearest: { below: 80, above: 85 } }]);
  expect(fairdraw(["cash", "pay", "0,81", ...COINS])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("$0.80 and $0.85"),
  });
  expect(fairdraw("cash --currency gbp pay 50p --from 3x20p,1x10p").lines).toEqual([
    "Pay £0.50 in 3 pieces: 2 × 20p, 1 × 10p",
  ]);
});

test("split shares in the smallest coin, with pieces if there is a box", () => {
  expect(json("split", "100", "--ways", "3")).toEqual([0, { shares: [3334, 3333, 3333] }]);
  expect(json("split", "10", "--ways", "3", "--currency", "CAD")).toEqual([0, { shares: [335, 335, 330] }]);
  expect(json("split", "0.70", "--ways", "2", ...COINS)[1].pieces).toEqual([
    { 25: 1, 10: 1 },
    { 25: 1, 10: 1 },
  ]);
  expect(fairdraw(["cash", "split", "1", "--ways", "3", ...COINS])).toMatchObject({
    status: 1,
    lines: ["Winner 1: $0.34", "Winners 2–3, each: $0.33", expect.stringContaining("No way was found")],
  });
  const oneOfTwo = ["0.49", "--ways", "2", ...COINS];
  expect(fairdraw(["cash", "split", ...oneOfTwo]).lines[0]).toBe("Winner 1: $0.25 as 1 × 25¢");
  expect(json("split", ...oneOfTwo)).toEqual([1, { shares: [25, 24], pieces: null }]);
});

test("split takes proportions, in any currency and in the host's own pieces", () => {
  expect(json("split", "100", "--shares", "1,2,4", "--currency", "THB", "--denominations", "1 5")).toEqual([
    0,
    { shares: [1400, 2900, 5700] },
  ]);
});

test("count plans what is owed together with the float", () => {
  expect(
    fairdraw("cash count --currency KWD --from 2x0.025,5x0.010,1x1 --float 0.025 --owed 0.050 --owed 1").lines.map(
      (line) => line.replaceAll("KWD\u00a0", ""),
    ),
  ).toEqual([
    "Total: 1.100",
    "Pay 0.050: 5 × 0.010",
    "Pay 1.000: 1 × 1",
    "Keep 0.025: 1 × 0.025",
    "Bank 0.025: 1 × 0.025",
  ]);
});

test.each([
  ["split 10 --ways 2 --shares 1,2", "not both"],
  ["pay -5 --from 1x5", "negative"],
  ["pay 1.500 --from 1x5 --currency EUR", "could mean"],
  ["pay 5", "--from is missing"],
  ["count --from 1x5 --float=", "No amount"],
  ["count --from 1x5 --sold 3", "price"],
  ["split 10.02 --ways 3 --currency CAD", "$10.00 and $10.05"],
  ["split 10 --ways 0", "from 1 to 100,000"],
  ["--currency yen", "Did you mean JPY"],
])("cash %s is refused", (args, cause) => {
  expect(refusal(`cash ${args}`)).toContain(cause);
});

test("without a terminal, cash lists its commands", () => {
  expect(fairdraw("cash")).toMatchObject({ status: 0, stdout: expect.stringContaining("split") });
});
