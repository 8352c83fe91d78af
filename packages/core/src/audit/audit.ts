import { asSentence, type Fact, say } from "../words/index.ts";
import { judge } from "./battery.ts";
import { type CountChart, makeCountChart } from "./count-chart.ts";
import { drawBattery } from "./draw-battery.ts";
import { DrawTally } from "./draw-tally.ts";
import { type Axis, type HeatMap, makeHeatMap } from "./heat-map.ts";
import type { Moment } from "./pool-watch.ts";
import type { AuditReport, Naming } from "./report.ts";
import { shuffleBattery } from "./shuffle-battery.ts";
import { ShuffleTally } from "./shuffle-tally.ts";

/** The largest input of each kind that an audit takes. */
export const AUDIT_LIMITS = { items: 1_000, pool: 10_000, shuffles: 1_000_000_000 } as const;

/** An audit under way. It can be asked for its report at any time. */
export interface Audit {
  /**
   * @param draw Different items of the pool, counted from 0. It is neither checked nor kept.
   * @param when Any mark of time, such as a day or a line of a file.
   */
  add(draw: Int32Array, when?: number): void;
  /** @param audits How many audits share the one false-alarm rate. */
  report(audits?: number): AuditReport;
  heatMap(): HeatMap;
  /** For draws of one, such as a die's. */
  chart?(): CountChart | undefined;
}

const titleOf = (noun: string): string => asSentence(noun).slice(0, -1);
const positionAxis = (length: number): Axis => ({ title: "Position", length, label: (place) => String(place + 1) });

/** Starts an audit of whole shuffles of `items` items, which start in ascending order. */
export function startShuffleAudit(items: number, naming?: Naming): Audit {
  const { noun, label } = naming ?? { noun: items === 52 ? "card" : "item", label: (item) => String(item + 1) };
  const tally = new ShuffleTally(items);
  return {
    add: (order) => tally.add(order),
    report: (audits) => judge(shuffleBattery(tally, noun), audits),
    heatMap: () =>
      makeHeatMap(
        [{ title: titleOf(noun), length: items, label }, positionAxis(items)],
        (item, place) => tally.positions[item * items + place],
        1 / items,
        () => tally.draws,
      ),
  };
}

/** What is drawn, and how to speak of it. */
export interface DrawSettings extends Naming {
  pick: number;
  /** The size of the pool. Without it, the pool ends at the highest ball seen. */
  pool?: number;
  /** For draws that someone wrote down, whose pool may have changed partway. */
  log?: {
    /** A moment in words, such as a date. */
    describe: (moment: Moment) => string;
    /** How to audit only the draws from that moment on. */
    cure: (moment: Moment) => Fact;
  };
}

/** So few high balls are more likely slips of the pen than a pool of their own. */
const MOST_STRAYS = 3;

function poolWarning(tally: DrawTally, { label, log, pool }: DrawSettings): Fact | undefined {
  const change = log && tally.poolWatch.latestChange(tally.counts, tally.pick);
  if (!change) return undefined;
  const values = { top: label(change.size - 1), when: log.describe(change.at), cure: say(log.cure(change.at)) };
  const areStrays = pool === undefined && change.highBalls <= MOST_STRAYS;
  if (areStrays) return { code: "stray-high-balls", lowest: label(0), ...values };
  return change.isSteady ? { code: "pool-changed", grew: change.grew, ...values } : undefined;
}

const PERIODS_SHOWN = 16;
/** A log of one number a row, from no more than so many, is more likely a die's than a lottery's. */
const MOST_FACES = 20;

/** Starts an audit of draws that each take some of a pool. */
export function startDrawAudit(settings: DrawSettings): Audit {
  const { pick, pool, log, noun, label } = settings;
  const tally = new DrawTally(pick, pool ?? AUDIT_LIMITS.pool);
  const size = (): number => pool ?? Math.max(tally.highest, pick + 1);
  return {
    add: (draw, when = 0) => tally.add(draw, when),
    report(audits) {
      const battery = drawBattery(tally, size(), settings);
      const mayBeDie = log !== undefined && pick === 1 && size() <= MOST_FACES;
      const likelyCause = (failed: readonly string[]): Fact => {
        const cause = battery.likelyCause(failed);
        return cause.code === "cause-odd-ball" ? { code: "cause-loaded" } : cause;
      };
      const report = judge(mayBeDie ? { ...battery, likelyCause, tellsOdds: true } : battery, audits);
      const warning = poolWarning(tally, settings);
      if (warning === undefined) return report;
      const [summary, finding] = [say({ code: "pool-not-constant" }), say({ code: "pool-change-explains" })];
      const tests = report.tests.map((test) => (test.ok ? test : { ...test, finding }));
      return { ...report, verdict: "inconclusive", summary, tests, warnings: [say(warning)] };
    },
    chart() {
      if (pick > 1) return undefined;
      const counts = [...tally.counts.subarray(0, size())];
      const names = counts.map((_, ball) => label(ball));
      return makeCountChart(names, new Array<number>(names.length).fill(1 / names.length), counts);
    },
    heatMap() {
      const n = size();
      const balls = { title: titleOf(noun), length: n, label };
      if (pick > 1 && !tally.isListedSorted()) {
        const count = (ball: number, place: number): number => tally.positions[ball * pick + place];
        return makeHeatMap([balls, positionAxis(pick)], count, 1 / n, () => tally.draws);
      }
      // A sorted draw has no positions of its own, so time takes their place.
      const periods = tally.periods.split(PERIODS_SHOWN);
      const start = (part: number): string => {
        const { firstDraw: draw, when } = periods[part];
        return log?.describe({ draw, when }) ?? `draw ${draw + 1}`;
      };
      return makeHeatMap(
        [balls, { title: "Period", length: periods.length, label: start }],
        (ball, part) => periods[part].counts[ball],
        pick / n,
        (part) => periods[part].draws,
      );
    },
  };
}
