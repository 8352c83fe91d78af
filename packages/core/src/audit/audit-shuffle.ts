import { checkCall, checkWholeNumber, InputError, isList, range, type WholeNumberRule } from "../base/index.ts";
import { type Fact, say, showValue } from "../words/index.ts";
import { AUDIT_LIMITS, type Audit, startShuffleAudit } from "./audit.ts";
import { DrawChecker } from "./draw-checker.ts";
import type { HeatMap } from "./heat-map.ts";
import type { AuditReport } from "./report.ts";
import { runShuffle, type ShuffleFunction } from "./run-shuffle.ts";

/** How hard to try a shuffle. */
export interface AuditShuffleOptions {
  /** How many items to shuffle, from 2 to 1,000. 52 by default. */
  items?: number;
  /** How many shuffles to make. The default of 300,000 is enough to show a 32-bit seed. */
  shuffles?: number;
}

/** What {@link auditShuffle} does unless told otherwise. */
export const SHUFFLE_DEFAULTS = { items: 52, shuffles: 300_000 } as const;

/** What the options of {@link auditShuffle} may be. */
export const SHUFFLE_RULES: Record<keyof AuditShuffleOptions, WholeNumberRule> = {
  items: { name: "The number of items", min: 2, max: AUDIT_LIMITS.items, field: "items" },
  shuffles: { name: "The number of shuffles", min: 1, max: AUDIT_LIMITS.shuffles, field: "shuffles" },
};

/** The report on a function that does not even give shuffles. */
export function brokenShuffleReport(finding: string, draws: number): AuditReport {
  const tests = [{ name: "every item once", p: 0, ok: false, finding }];
  return { verdict: "fail", summary: finding, draws, threshold: 0, tests, leftOut: [], warnings: [] };
}

/** Calls a shuffle again and again, each time on a fresh array of 0, 1, 2 and so on, and audits what it gives. */
export class ShuffleTrial {
  readonly #shuffle: ShuffleFunction;
  readonly #start: number[];
  readonly #checker: DrawChecker;
  readonly #audit: Audit;
  #made = 0;
  #fault: Fact | undefined;

  /** @throws {@link InputError} if there is no function, or the number of items is out of range. */
  constructor(shuffle: ShuffleFunction, items: number) {
    if (typeof shuffle !== "function")
      throw new InputError({ code: "shuffle-not-a-function", found: showValue(shuffle) });
    this.#shuffle = shuffle;
    this.#start = range(0, checkWholeNumber(items, SHUFFLE_RULES.items) - 1);
    this.#checker = new DrawChecker(items, 0, items);
    this.#audit = startShuffleAudit(items);
  }

  /**
   * Goes on until `total` shuffles are made in all.
   * @returns Whether the function still works: it has not thrown, or lost or repeated an item.
   */
  runTo(total: number): boolean {
    while (this.#made < total && this.#fault === undefined) {
      this.#fault = this.#shuffleOnce();
      if (this.#fault === undefined) this.#made++;
    }
    return this.#fault === undefined;
  }

  /** @param audits How many audits share the one false-alarm rate. */
  report(audits?: number): AuditReport {
    if (this.#fault === undefined) return this.#audit.report(audits);
    const finding = say({ code: "shuffle-broke", shuffle: this.#made + 1, fault: say(this.#fault) });
    return brokenShuffleReport(finding, this.#made);
  }

  heatMap(): HeatMap {
    return this.#audit.heatMap();
  }

  #shuffleOnce(): Fact | undefined {
    const order = runShuffle(this.#shuffle, this.#start);
    if (!isList(order)) return order;
    const items = this.#start.length;
    const fault = this.#checker.check(order);
    if (fault === undefined && order.length === items) {
      this.#audit.add(this.#checker.draw);
      return undefined;
    }
    const held = new Set(Array.from(order));
    const lost = this.#start.find((item) => !held.has(item));
    const { length } = order;
    if (fault === undefined || length < items) return { code: "shuffle-resized", lost, length, items };
    return { code: "shuffle-changed-items", kind: fault.kind, value: showValue(fault.value), lost };
  }
}

/**
 * Tests a shuffle for bias. A fair one fails at most once in 1,000 audits. One that throws, or loses or
 * repeats an item, always fails.
 * @param shuffle Gets a fresh array of 0, 1, 2 and so on each time.
 * @throws `RangeError` if an option is out of range, or the function returns a promise.
 * @example
 * const report = auditShuffle((items) => shuffle(items, random), { shuffles: 10_000 });
 * expect(report.verdict, report.summary).toBe("pass");
 */
export function auditShuffle(shuffle: ShuffleFunction, options: AuditShuffleOptions = {}): AuditReport {
  checkCall("auditShuffle", shuffle, options);
  const { items = SHUFFLE_DEFAULTS.items, shuffles = SHUFFLE_DEFAULTS.shuffles } = options;
  const trial = new ShuffleTrial(shuffle, items);
  trial.runTo(checkWholeNumber(shuffles, SHUFFLE_RULES.shuffles));
  return trial.report();
}
