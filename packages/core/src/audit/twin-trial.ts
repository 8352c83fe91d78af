import { isList, range } from "../base/index.ts";
import { type Fact, say } from "../words/index.ts";
import type { AuditReport } from "./report.ts";
import { runShuffle, type ShuffleFunction } from "./run-shuffle.ts";
import { poissonTail } from "./tails.ts";

/** So many shuffles show equal items that meet a tenth too often. */
export const TWIN_SHUFFLES = 5_000;

/** A report on distinct items, with a warning that repeated ones could not be judged. */
export function withoutTwins(report: AuditReport, fault: Fact): AuditReport {
  return { ...report, warnings: [...report.warnings, say({ code: "twins-not-judged", fault: say(fault) })] };
}

/** Calls a shuffle on a list that has each value twice, and counts how often the two end side by side. */
export class TwinTrial {
  /** The name of its test in a report. */
  static readonly TEST = "equal items";
  readonly #shuffle: ShuffleFunction;
  readonly #start: number[];
  #made = 0;
  #together = 0;
  #fault: Fact | undefined;

  constructor(shuffle: ShuffleFunction, items: number) {
    this.#shuffle = shuffle;
    this.#start = range(0, items - 1).map((item) => item % Math.ceil(items / 2));
  }

  /**
   * Goes on until `total` shuffles are made in all.
   * @returns Whether the function copes with such a list.
   */
  runTo(total: number): boolean {
    for (; this.#made < total && this.#fault === undefined; this.#made++) this.#fault = this.#shuffleOnce();
    return this.#fault === undefined;
  }

  /** The report on distinct items, with this test added at the same threshold. */
  addTo(report: AuditReport): AuditReport {
    if (this.#fault) return withoutTwins(report, this.#fault);
    const items = this.#start.length;
    const [count, expected] = [this.#together, (this.#made * 2 * Math.floor(items / 2)) / items];
    // The count varies less than a Poisson one of the same mean.
    const p = poissonTail(count, expected);
    if (p > report.threshold) return { ...report, tests: [...report.tests, { name: TwinTrial.TEST, p, ok: true }] };
    const finding = say({ code: "twins-cling", count, expected });
    const summary = say({ code: "bias-found", draws: this.#made, finding, cause: say({ code: "cause-keyed" }) });
    const { drawsNeeded: _, ...rest } = report;
    return {
      ...rest,
      verdict: "fail",
      summary,
      tests: [...report.tests, { name: TwinTrial.TEST, p, ok: false, finding }],
    };
  }

  #shuffleOnce(): Fact | undefined {
    const outcome = runShuffle(this.#shuffle, this.#start);
    if (!isList(outcome)) return outcome;
    const order = Array.from(outcome);
    const missing = new Map<unknown, number>();
    for (const value of this.#start) missing.set(value, (missing.get(value) ?? 0) + 1);
    for (const value of order) missing.set(value, (missing.get(value) ?? 0) - 1);
    if ([...missing.values()].some((count) => count !== 0)) return { code: "twins-changed" };
    this.#together += order.filter((value, place) => value === order[place - 1]).length;
    return undefined;
  }
}
