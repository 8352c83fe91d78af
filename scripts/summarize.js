import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { readReport } from "./read-report.js";

// The summary must fit in the end of a log, which may be all that a CI service shows.
const FAILURES_SHOWN = 10;
const LINES_SHOWN = 25;
const LINE_LENGTH = 160;

/** @param {import("./read-report.js").Failure} failure */
function describeFailure({ name, message }) {
  const lines = stripVTControlCharacters(message)
    .split("\n")
    .filter((line) => line.trim() !== "");
  return [`Failed: ${name}`, ...lines.slice(0, LINES_SHOWN).map((line) => `    ${line.slice(0, LINE_LENGTH)}`)];
}

/**
 * Sums up the test reports in some folders: what failed and why, and then the count. A step that failed with no
 * failing test, as the linter does, counts as one failure, so that a run which fails never reads `0 failed`.
 * @param {string[]} folders
 * @param {string[]} failedSteps
 * @returns {{ lines: string[], ok: boolean }}
 */
export function summarize(folders, failedSteps) {
  const files = folders.filter(existsSync).flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const reports = files.filter((file) => /\.(json|xml)$/.test(file)).map(readReport);
  const failures = reports.flatMap((report) => report.failures);
  const passed = reports.reduce((sum, report) => sum + report.passed, 0);
  const skipped = reports.reduce((sum, report) => sum + report.skipped, 0);
  const failed = Math.max(failures.length, failedSteps.length);

  const lines = failures.slice(0, FAILURES_SHOWN).flatMap(describeFailure);
  if (failedSteps.length > 0) lines.push(`Steps that failed: ${failedSteps.join(", ")}`);
  lines.push(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
  return { lines, ok: failed === 0 && passed > 0 };
}
