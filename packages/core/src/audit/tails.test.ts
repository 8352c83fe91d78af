import { expect, test } from "vitest";
import { headsAgainst, range, sum } from "../base/index.ts";
import { descentChances, fixedPointChances, overlapChances, totalPValue } from "./distributions.ts";
import { chiSquareTail, normalTail, poissonTail } from "./tails.ts";

// From SciPy's chi2.sf.
test.each([
  [3.84, 1, 5.0043521249e-2],
  [1300, 1, 1.1303728441e-284],
  [50, 2, 1.3887943865e-11],
  [10, 30, 9.9977374632e-1],
  [2601, 2601, 4.9631247066e-1],
  [2900, 2601, 3.0909109976e-5],
  [5000, 2601, 1.8298552925e-154],
  [1000000, 998001, 7.8614970846e-2],
  [1030000, 998001, 1.4967625267e-111],
])("the chi-square tail at %d with %d degrees of freedom is %d", (statistic, freedom, tail) => {
  expect(chiSquareTail(statistic, freedom) / tail).toBeCloseTo(1, 7);
});

test("normal and Poisson tails keep their digits far out", () => {
  expect(normalTail(10) / 7.619853024160527e-24).toBeCloseTo(1, 10);
  expect(normalTail(-1)).toBeCloseTo(0.8413447460685429, 12);
  expect(poissonTail(1, 0.91)).toBeCloseTo(1 - Math.exp(-0.91), 12);
  expect(poissonTail(2, 1e-10) / 5e-21).toBeCloseTo(1, 8);
  expect([poissonTail(0, 0), chiSquareTail(0, 5), chiSquareTail(1e12, 5)]).toEqual([1, 1, 0]);
});

test("the distributions match known counts", () => {
  const times = (factor, chances) => chances.map((chance) => Math.round(factor * chance * 1e6) / 1e6);
  expect(times(24, fixedPointChances(4))).toEqual([9, 8, 6, 0, 1]);
  expect(times(120, descentChances(5))).toEqual([1, 26, 66, 26, 1]);
  expect(times(10, overlapChances(5, 3))).toEqual([0, 3, 6, 1]);
  for (const chances of [fixedPointChances(1000), descentChances(1000), overlapChances(10_000, 1000)]) {
    expect(sum(chances)).toBeCloseTo(1, 8);
  }
});

function totalChances(chances, count) {
  let totals = [1];
  for (let i = 0; i < count; i++) {
    const next = new Array(totals.length + chances.length - 1).fill(0);
    for (const [total, before] of totals.entries()) {
      for (const [value, chance] of chances.entries()) next[total + value] += before * chance;
    }
    totals = next;
  }
  return totals;
}

test.each([
  ["fixed points of 2", fixedPointChances(2)],
  ["fixed points of 3", fixedPointChances(3)],
  ["fixed points of 52", fixedPointChances(52)],
  ["descents of 4", descentChances(4)],
  ["balls shared by draws of 6 from 49", overlapChances(49, 6)],
  ["one card in one of 1,000 places", [0.999, 0.001]],
])("over just 30 draws, the p-value for %s is close to the exact one", (_, chances) => {
  const exact = totalChances(chances, 30);
  for (const total of range(0, exact.length - 1).filter((value) => exact[value] > 1e-12)) {
    const p = 2 * Math.min(sum(exact.slice(total)), sum(exact.slice(0, total + 1)));
    if (p > 0.01) continue;
    expect(totalPValue(chances, 30, total) / p).toBeGreaterThan(0.9);
    expect(totalPValue(chances, 30, total) / p).toBeLessThan(1.25);
  }
});

test("a long run of tosses has the binomial's p-value", () => {
  const { more, equal } = headsAgainst(100_000, 51_000);
  expect(totalPValue([0.5, 0.5], 100_000, 51_000) / (2 * (more + equal))).toBeCloseTo(1, 3);
});
