import type { CheckResult } from "@fairdraw/core/audit/tester";
import { formatP, printable } from "@fairdraw/core/words";
import junit from "junit-report-builder";
import type { Audited } from "./files.ts";

/** Results as JUnit XML, which CI systems show as a list of tests. */
export function toJunit(suiteName: string, results: readonly (CheckResult & { skipped?: boolean })[]): string {
  const builder = junit.newBuilder();
  const suite = builder.testSuite().name(printable(suiteName));
  for (const { name, ok, reason = "", skipped } of results) {
    const testCase = suite.testCase().className(printable(suiteName)).name(printable(name));
    if (!ok) testCase.failure(printable(reason));
    else if (reason !== "") testCase.standardOutput(printable(reason));
    if (skipped) testCase.skipped();
  }
  return builder.build();
}

/** An audit as JUnit XML. The verdict is a case of its own, so that an inconclusive audit shows red too. */
export function auditToJunit({ subject, report }: Audited): string {
  const { verdict, summary, warnings, tests, leftOut } = report;
  return toJunit(`fairdraw-tester audit ${subject}`, [
    { name: "verdict", ok: verdict === "pass", reason: [`${verdict}: ${summary}`, ...warnings].join(" | ") },
    ...tests.map(({ name, ok, p, finding }) => ({
      name,
      ok,
      reason: `${finding ? `${finding}; ` : ""}p-value ${formatP(p)}`,
    })),
    ...leftOut.map(({ name, reason }) => ({ name, ok: true, reason, skipped: true })),
  ]);
}
