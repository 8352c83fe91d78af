import type { CheckResult } from "@fairdraw/core/checks";
import { printable } from "@fairdraw/core/input";
import junit from "junit-report-builder";

/** Results as JUnit XML, which CI systems show as a list of tests. */
export function toJunit(suiteName: string, results: readonly CheckResult[]): string {
  const builder = junit.newBuilder();
  const suite = builder.testSuite().name(printable(suiteName));
  for (const { name, ok, reason = "" } of results) {
    const testCase = suite.testCase().className(printable(suiteName)).name(printable(name));
    if (!ok) testCase.failure(printable(reason));
  }
  return builder.build();
}
