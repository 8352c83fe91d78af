import { judge } from "./battery.ts";
import { type CountChart, makeCountChart } from "./count-chart.ts";
import { type HeatMap, makeHeatMap } from "./heat-map.ts";
import { type Outcomes, outcomeBattery, worstCounts } from "./outcome-battery.ts";
import type { OutcomeTally } from "./outcome-tally.ts";
import type { AuditReport } from "./report.ts";
import { normalTail } from "./tails.ts";

/** A report, with the pictures that suit its kind of draw. */
export interface Findings {
  report: AuditReport;
  heatMap?: HeatMap;
  chart?: CountChart;
}

/** Judges coins, dice, wheels or digits. The chart is of the counts that are most at fault. */
export function auditOutcomes(tally: OutcomeTally, outcomes: Outcomes): Findings {
  const { names, chances } = outcomes;
  const report = judge(outcomeBattery(tally, outcomes));
  const [worst] = report.tests.filter((test) => !test.ok).sort((a, b) => a.p - b.p);
  if (worst?.name === "position") {
    const place = worstCounts(tally.places, outcomes).index;
    return { report, chart: makeCountChart(names, chances, tally.places[place], { place }) };
  }
  if (worst?.name === "runs" && tally.follows.length > 0) {
    const followers = names.map((_, i) => tally.follows.slice(i * names.length, (i + 1) * names.length));
    const { index } = worstCounts(followers, outcomes);
    return { report, chart: makeCountChart(names, chances, followers[index], { after: names[index] }) };
  }
  return { report, chart: makeCountChart(names, chances, tally.counts()) };
}

/** With fewer, not even an order that is left as it was lies beyond luck. */
const SHORTEST_ORDER = 14;
const MOST_BANDS = 10;

/**
 * Judges one long order by Spearman's correlation with the starting order. The normal curve overstates its tails, so
 * a short order errs towards a pass.
 * @param numbers All different, in the starting order.
 */
export function auditOrder(numbers: readonly number[]): Findings {
  const n = numbers.length;
  const bands = Math.max(1, Math.min(MOST_BANDS, Math.floor(Math.sqrt(n / 5))));
  const bandOf = (place: number): number => Math.floor((place * bands) / n);
  const cells = new Uint32Array(bands * bands);
  const starts = Uint32Array.from(numbers.keys()).sort((a, b) => numbers[a] - numbers[b]);
  let squares = 0;
  for (const [rank, start] of starts.entries()) {
    squares += (rank - start) ** 2;
    cells[bandOf(start) * bands + bandOf(rank)]++;
  }
  const correlation = 1 - (6 * squares) / (n * (n * n - 1));
  const p = (): number => 2 * normalTail(Math.abs(correlation) * Math.sqrt(n - 1));
  const report = judge({
    draws: n,
    needs: SHORTEST_ORDER,
    tellsOdds: true,
    likelyCause: () => ({ code: "cause-unmixed" }),
    tests: [
      { name: "trend", needs: SHORTEST_ORDER, run: () => ({ p: p(), finding: { code: "order-trends", correlation } }) },
    ],
  });
  const label = (band: number): string => String(Math.ceil((band * n) / bands) + 1);
  const [down, across] = ["Row", "Place"].map((title) => ({ title, length: bands, label }));
  const count = (row: number, column: number): number => cells[row * bands + column];
  return { report, heatMap: makeHeatMap([down, across], count, 1 / bands, () => n / bands) };
}
