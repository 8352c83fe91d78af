import { expect, test } from "vitest";
import { formatChance } from "../words/index.ts";
import { choose, headsAgainst } from "./index.ts";

test("four tosses against a mark of three", () => {
  expect(headsAgainst(4, 3)).toEqual({ fewer: 11 / 16, equal: 4 / 16, more: 1 / 16 });
});

test("a mark out of reach is certain", () => {
  expect(headsAgainst(0, 0)).toEqual({ fewer: 0, equal: 1, more: 0 });
  expect(headsAgainst(5000, -1)).toEqual({ fewer: 0, equal: 0, more: 1 });
});

test.each([60, 5000])("a mark that %d tosses can just reach is never certain", (tosses) => {
  const { fewer, equal, more } = headsAgainst(tosses, tosses);
  expect([fewer, equal, more].map((chance) => formatChance(chance))).toEqual([">99.9%", "<0.1%", "0%"]);
});

test.each([480, 500, 501, 700])("long runs agree with counted ones at a mark of %d", (mark) => {
  // One more toss after 1,000 counted ones gives 1,001, which are summed by ratios.
  const [before, at] = [headsAgainst(1000, mark - 1), headsAgainst(1000, mark)];
  const summed = headsAgainst(1001, mark);
  expect(summed.equal / ((before.equal + at.equal) / 2)).toBeCloseTo(1, 12);
  expect(summed.more / ((before.more + at.more) / 2)).toBeCloseTo(1, 12);
});

test("a million tosses tie as often as Stirling's series says", () => {
  const stirling = Math.sqrt(2 / (Math.PI * 1e6)) * (1 - 1 / 4e6);
  expect(headsAgainst(1e6, 5e5).equal / stirling).toBeCloseTo(1, 11);
});

test("choose counts subsets", () => {
  expect([choose(52, 5), choose(52, 7), choose(3, 4), choose(3, 0)]).toEqual([2_598_960, 133_784_560, 0, 1]);
});

test("only certainty reads as 0% or 100%", () => {
  const chances = [0, 1e-9, 0.43, 1 - 1e-9, 1];
  expect(chances.map((chance) => formatChance(chance))).toEqual(["0%", "<0.1%", "43.0%", ">99.9%", "100%"]);
});
