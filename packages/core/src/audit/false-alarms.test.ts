import { expect, test } from "vitest";
import { range } from "../base/index.ts";
import { createRandom, shuffle, take } from "../random/index.ts";
import { auditDraws, auditOrder, auditOutcomes, OutcomeTally } from "./index.ts";

// The quick version of the benchmark `audit-accuracy`. Each run is just long enough for the sparsest table.
test.each([
  [3, 3, 30, 2_000],
  [10, 10, 50, 1_000],
  [52, 52, 260, 300],
  [1, 37, 370, 400],
  [2, 5, 50, 1_000],
  [6, 49, 490, 400],
])("fair draws of %d from %d, %d at a time, seldom fail", (pick, pool, length, runs) => {
  const reports = range(1, runs).map((index) => {
    const random = createRandom("false alarms", { index });
    const balls = range(1, pool);
    return auditDraws(
      Array.from({ length }, () => take([...balls], pick, random)),
      { lowest: 1, highest: pool },
    );
  });
  expect(reports.filter(({ verdict }) => verdict !== "pass").length).toBeLessThanOrEqual(Math.ceil(runs / 1_000));

  // A rate of 1 in 1,000 hides a wrong scale from so few runs. The rate at 5% shows it.
  const margin = 3.5 * Math.sqrt((0.05 * 0.95) / runs);
  for (const [place, { name }] of reports[0].tests.entries()) {
    const rate = reports.filter(({ tests }) => tests[place].p < 0.05).length / runs;
    expect(rate, name).toBeLessThan(0.05 + margin);
    if (pool > 5 && /^(position|neighbours|frequency|pairs|drift)$/.test(name)) {
      expect(rate, name).toBeGreaterThan(0.05 - margin);
    }
  }
});

function dice(pockets, pick, rows) {
  const names = [...new Set(pockets)].map(String);
  const chances = names.map((_, outcome) => pockets.filter((own) => own === outcome).length / pockets.length);
  return (random) => {
    const tally = new OutcomeTally(names.length, pick);
    for (let row = 0; row < rows; row++) tally.add(range(1, pick).map(() => pockets[random.below(pockets.length)]));
    return auditOutcomes(tally, { names, chances });
  };
}

// The quick version of the benchmark `audit-outcomes`.
test.each([
  ["a coin", dice([0, 1], 1, 200)],
  ["two dice", dice(range(0, 5), 2, 100)],
  ["an uneven spinner", dice([0, 0, 0, 1, 1, 2], 1, 200)],
  ["an order", (random) => auditOrder(shuffle(range(1, 50), random))],
])("the tests of %s have the right scale", (_, audit) => {
  const reports = range(1, 600).map((index) => audit(createRandom("outcomes", { index })).report);
  expect(reports.filter(({ verdict }) => verdict !== "pass").length).toBeLessThanOrEqual(1);
  for (const [place, { name }] of reports[0].tests.entries()) {
    const rate = reports.filter(({ tests }) => tests[place].p < 0.05).length / reports.length;
    expect(rate, name).toBeLessThan(0.08);
    expect(rate, name).toBeGreaterThan(0.015);
  }
});
