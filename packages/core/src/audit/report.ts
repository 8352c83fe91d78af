/** What an audit concludes. A `pass` means that no bias was found, which is less than proof of fairness. */
export type Verdict = "pass" | "fail" | "inconclusive";

/** One test that was run. */
export interface AuditTest {
  /** Such as `position` or `frequency`. */
  name: string;
  /** How often fair draws look at least this uneven. */
  p: number;
  /** Whether `p` is above the report's `threshold`. */
  ok: boolean;
  /** What is wrong in plain words, if the test is not `ok`. */
  finding?: string;
}

/** The outcome of an audit, as plain data. */
export interface AuditReport {
  verdict: Verdict;
  /** The verdict in plain words, with the worst finding and its likely cause. It suits an assertion's message. */
  summary: string;
  /** How many draws or shuffles were tested. */
  draws: number;
  /** About how many draws a verdict takes, if there were too few. */
  drawsNeeded?: number;
  /** A test fails when its `p` is at or below this. */
  threshold: number;
  tests: AuditTest[];
  /** The tests that lack the data or do not apply. */
  leftOut: { name: string; reason: string }[];
  warnings: string[];
}

/** A name for each item, counted from 0, and the word for one of them. */
export interface Naming {
  /** Such as `card` or `ball`. */
  noun: string;
  label: (item: number) => string;
}
