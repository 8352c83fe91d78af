import { auditDraws, auditShuffle, KNOWN_SHUFFLES, type Verdict } from "@fairdraw/core/audit";
import { range } from "@fairdraw/core/base";
import { createRandom, type Random, shuffle, take } from "@fairdraw/core/random";
import { formatCount } from "@fairdraw/core/words";
import lodash from "lodash";
import { check } from "../table.ts";

const RUNS = 100;
/** Audits of fair draws in each row of the table, unless that would take more than `MOST_NUMBERS` numbers. */
const FAIR_RUNS = 20_000;
const MOST_NUMBERS = 2e8;

/** Items, then the lengths of run: where the first tests start, where the tables start, and well beyond. */
const SHUFFLES: [number, number[]][] = [
  [2, [30]],
  [3, [30, 300]],
  [4, [30, 120]],
  [10, [30, 50, 1_000]],
  [52, [30, 260]],
  [75, [30, 375]],
];
/** Pick and pool, then the lengths of run. */
const LOTTERIES: [number, number, number[]][] = [
  [1, 2, [30, 200]],
  [1, 37, [185, 370]],
  [2, 5, [30, 50]],
  [5, 15, [30, 150]],
  [6, 49, [41, 82, 490]],
  [5, 69, [69, 1_173]],
  [20, 80, [30, 800]],
];

function failures(runs: number, label: string, audit: (random: Random) => Verdict): number {
  return range(1, runs).filter((index) => audit(createRandom("accuracy", { label, index })) === "fail").length;
}

console.log("\nBroken shuffles of 52 cards that are caught");
for (const { id, name, caughtWithin: shuffles, run } of KNOWN_SHUFFLES) {
  if (shuffles === undefined) continue;
  const runs = shuffles > 10_000 ? 20 : RUNS;
  const caught = failures(runs, id, (random) => auditShuffle((items) => run(items, random), { shuffles }).verdict);
  check(`${name}, ${runs} runs of ${formatCount(shuffles)}`, (100 * caught) / runs, ["At least", 90, "%"]);
}

console.log("\nFair shuffles, with the default 300,000");
const random = createRandom("accuracy");
console.log(`  Fairdraw: ${auditShuffle((items) => shuffle(items, random)).summary}`);
console.log(`  lodash: ${auditShuffle(lodash.shuffle).summary}`);

/** Measures one kind of fair draw at several lengths of run, and holds their joint rate to the bound. */
function falseAlarms(pick: number, pool: number, lengths: readonly number[]): void {
  const name = pick === pool ? `shuffles of ${pool}` : `draws of ${pick} from ${pool}`;
  const balls = range(1, pool);
  let [allAlarms, allRuns] = [0, 0];
  for (const length of lengths) {
    const runs = Math.min(FAIR_RUNS, 1000 * Math.floor(MOST_NUMBERS / (1000 * length * pick)));
    const alarms = failures(runs, `${length} ${name}`, (fair) => {
      const draws = Array.from({ length }, () => take([...balls], pick, fair));
      return auditDraws(draws, { lowest: 1, highest: pool }).verdict;
    });
    console.log(`         ${formatCount(length)} ${name}: ${alarms} in ${formatCount(runs)}`);
    allAlarms += alarms;
    allRuns += runs;
  }
  check(name, (1000 * allAlarms) / allRuns, ["At most", 1, " in 1,000"]);
}

console.log("\nFalse alarms on fair draws");
for (const [items, lengths] of SHUFFLES) falseAlarms(items, items, lengths);
for (const [pick, pool, lengths] of LOTTERIES) falseAlarms(pick, pool, lengths);
