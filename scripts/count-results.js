import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */

/**
 * The counts in one report of vitest, of Playwright or, as JUnit XML, of the tester.
 * @param {string} file
 * @returns {Counts}
 */
function countsIn(file) {
  const text = readFileSync(file, "utf8");
  if (file.endsWith(".xml")) {
    const failed = text.split("<failure").length - 1;
    return { passed: text.split("<testcase ").length - 1 - failed, failed, skipped: 0 };
  }
  const { stats, numPassedTests, numFailedTests, numPendingTests } = JSON.parse(text);
  if (stats) return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
  return { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
}

/**
 * Adds up the test reports in some folders. A step that failed with no failing test, as the linter
 * does, counts as one failure, so that a run which fails never reads `0 failed`.
 * @param {string[]} folders
 * @param {string[]} failedSteps
 * @returns {Counts}
 */
export function countResults(folders, failedSteps) {
  const total = { passed: 0, failed: 0, skipped: 0 };
  const files = folders.filter(existsSync).flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  for (const { passed, failed, skipped } of files.filter((file) => /\.(json|xml)$/.test(file)).map(countsIn)) {
    total.passed += passed;
    total.failed += failed;
    total.skipped += skipped;
  }
  return { ...total, failed: Math.max(total.failed, failedSteps.length) };
}
