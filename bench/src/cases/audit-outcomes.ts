import {
  type AuditReport,
  auditOrder,
  auditOutcomes,
  auditShuffle,
  OutcomeTally,
  TwinTrial,
} from "@fairdraw/core/audit";
import { range, sum } from "@fairdraw/core/base";
import { createRandom, type Random, shuffle } from "@fairdraw/core/random";
import { formatCount } from "@fairdraw/core/words";
import { check } from "../table.ts";

/** Audits at each length of run. */
const RUNS = 10_000;

const even = (count: number): number[] => new Array<number>(count).fill(1);

/** Weights and outcomes in a row, then the numbers of rows at which the tests start. */
const KINDS: [name: string, weights: number[], pick: number, lengths: number[]][] = [
  ["A coin", even(2), 1, [30, 200]],
  ["A die", even(6), 1, [36, 180]],
  ["Two dice", even(6), 2, [30, 90]],
  ["Three digits", even(10), 3, [50, 167]],
  ["A wheel of 38", even(38), 1, [200, 500]],
  ["Red, black and green", [18, 18, 2], 1, [70, 285]],
  ["Sums of two dice", [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], 1, [180, 540]],
  ["A chance of 1 in 10", [9, 1], 1, [150, 1_500]],
];

/** Counts the fair audits that fail at several lengths of run, and holds their joint rate to the bound. */
function falseAlarms(name: string, lengths: number[], audit: (length: number, random: Random) => AuditReport): void {
  const alarms = lengths.map((length) => {
    const random = createRandom("accuracy", { label: `${name} ${length}` });
    return range(1, RUNS).filter(() => audit(length, random).verdict === "fail").length;
  });
  console.log(`         ${name}, at ${lengths.join(" and ")}: ${alarms.join(" and ")} in ${formatCount(RUNS)}`);
  check(name, (1000 * sum(alarms)) / (RUNS * lengths.length), ["At most", 1, " in 1,000"]);
}

console.log("\nFalse alarms on fair coins, dice, wheels and orders");
for (const [name, weights, pick, lengths] of KINDS) {
  const pockets = weights.flatMap((weight, outcome) => new Array<number>(weight).fill(outcome));
  const outcomes = { names: weights.map(String), chances: weights.map((weight) => weight / pockets.length) };
  falseAlarms(name, lengths, (rows, random) => {
    const tally = new OutcomeTally(weights.length, pick);
    const row = new Int32Array(pick);
    for (let made = 0; made < rows; made++) tally.add(row.map(() => pockets[random.below(pockets.length)]));
    return auditOutcomes(tally, outcomes).report;
  });
}
falseAlarms("A tally of a die", [30, 100], (rolls, random) => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let roll = 0; roll < rolls; roll++) counts[random.below(6)]++;
  return auditOutcomes(OutcomeTally.of(counts), { names: counts.map(String), chances: counts.map(() => 1 / 6) }).report;
});
falseAlarms("One order", [14, 366], (length, random) => auditOrder(shuffle(range(1, length), random)).report);
falseAlarms("A module on distinct and equal items", [4, 10], (items, random) => {
  const fair = (list: number[]): number[] => shuffle(list, random);
  const twins = new TwinTrial(fair, items);
  twins.runTo(30);
  return twins.addTo(auditShuffle(fair, { items, shuffles: 30 }));
});
