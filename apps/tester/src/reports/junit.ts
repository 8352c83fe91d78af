import type { CheckResult } from "@fairdraw/core/audit/tester";
import { formatP, printable } from "@fairdraw/core/words";
import junit from "junit-report-builder";
import type { Audited } from "./files.ts";

/** A result, with how long it took. */
interface Case extends CheckResult {
  ms?: number;
  skipped?: boolean;
}

const seconds = (ms: number): number => Math.round(ms) / 1000;

/** Results as JUnit XML, which CI systems show as a list of tests. */
export function toJunit(suiteName: string, results: readonly Case[]): string {
  const builder = junit.newBuilder();
  const suite = builder.testSuite().name(printable(suiteName));
  suite.time(seconds(results.reduce((sum, { ms = 0 }) => sum + ms, 0)));
  for (const { name, ok, reason = "", ms = 0, skipped } of results) {
    const testCase = suite.testCase().className(printable(suiteName)).name(printable(name)).time(seconds(ms));
    // This would end a CDATA section, and the library escapes only the first.
    const text = printable(reason).replaceAll("]]>", "]] >");
    // Some CI systems show only a failure's message, and others only its text.
    if (!ok) testCase.failure(printable(reason)).stacktrace(text);
    else if (reason !== "") testCase.standardOutput(text);
    if (skipped) testCase.skipped();
  }
  return builder.build();
}

/**
 * An audit as JUnit XML. The verdict is a case of its own, so that an inconclusive audit shows red too. It has all the
 * time, since the tests share one pass over the draws.
 */
export function auditToJunit({ subject, report }: Audited, ms: number): string {
  const { verdict, summary, warnings, tests, leftOut } = report;
  return toJunit(`fairdraw-tester audit ${subject}`, [
    { name: "verdict", ms, ok: verdict === "pass", reason: [`${verdict}: ${summary}`, ...warnings].join(" | ") },
    ...tests.map(({ name, ok, p, finding }) => ({
      name,
      ok,
      reason: `${finding ? `${finding}; ` : ""}p-value ${formatP(p)}`,
    })),
    ...leftOut.map(({ name, reason }) => ({ name, ok: true, reason, skipped: true })),
  ]);
}
