import { type Fact, say } from "../words/index.ts";
import type { AuditReport, AuditTest } from "./report.ts";

/** What a test found. The finding is told only if it fails. */
export interface Evidence {
  p: number;
  finding: Fact;
}

/** One test of a battery, ready to run on what was tallied. */
export interface Test {
  name: string;
  /** The fewest draws for which its p-value can be trusted. */
  needs: number;
  /** Why it does not apply, if so. */
  unfit?: Fact | false;
  run: () => Evidence;
}

/** The tests of one kind of draw, and how to read their outcome. */
export interface Battery {
  draws: number;
  /** The fewest draws on which finding nothing means something. */
  needs: number;
  tests: Test[];
  /** Whether the summary of a failure says how seldom luck would give it. */
  tellsOdds?: boolean;
  /** @param failed The names of the tests that failed, worst first. */
  likelyCause: (failed: readonly string[]) => Fact;
}

/** The fewest draws for any test but `repeats`, whose p-value holds from two. */
export const FEWEST_DRAWS = 30;

/** Half of the promised 1 in 1,000. The other half covers the error of the chi-square curve on the smallest tables. */
const FALSE_ALARM_BUDGET = 0.0005;

/** The draws it takes to expect five in each cell of a table, given a cell's chance in one draw. */
export function drawsToFill(chance: number): number {
  return Math.max(FEWEST_DRAWS, Math.ceil(5 / chance - 1e-9));
}

/**
 * Runs the tests that have their data, and gives one verdict, by Bonferroni's rule.
 * @param audits How many audits share the one false-alarm rate.
 */
export function judge({ draws, needs, tests, likelyCause, tellsOdds }: Battery, audits: number = 1): AuditReport {
  const ready = tests.filter((test) => !test.unfit && draws >= test.needs);
  const leftOut = tests
    .filter((test) => !ready.includes(test))
    .map(({ name, unfit, needs }) => ({ name, reason: say(unfit || { code: "needs-draws", needs }) }));
  const threshold = FALSE_ALARM_BUDGET / audits / Math.max(1, ready.length);
  const results = ready.map(({ name, run }): AuditTest => {
    const { p, finding } = run();
    return p > threshold ? { name, p, ok: true } : { name, p, ok: false, finding: say(finding) };
  });
  const details = { draws, threshold, tests: results, leftOut, warnings: [] };

  const failed = results.filter((test) => !test.ok).sort((a, b) => a.p - b.p);
  if (failed.length > 0) {
    const cause = say(likelyCause(failed.map((test) => test.name)));
    const luck = tellsOdds ? failed[0].p * ready.length : undefined;
    const summary = say({ code: "bias-found", draws, finding: failed[0].finding ?? "", cause, luck });
    return { verdict: "fail", summary, ...details };
  }
  if (draws >= needs) return { verdict: "pass", summary: say({ code: "no-bias-found", draws }), ...details };
  const summary = say({ code: "too-few-draws", draws, needs });
  return { verdict: "inconclusive", summary, drawsNeeded: needs, ...details };
}
