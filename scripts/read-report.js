import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** @typedef {{ name: string, message: string }} Failure */
/** @typedef {{ passed: number, skipped: number, failures: Failure[] }} Results */

/**
 * @typedef {object} VitestReport
 * @property {number} numPassedTests
 * @property {number} numPendingTests
 * @property {VitestFile[]} testResults
 *
 * @typedef {object} VitestFile
 * @property {string} name
 * @property {string} message Why the file itself failed, as when it cannot be loaded.
 * @property {{ fullName: string, status: string, failureMessages: string[] }[]} assertionResults
 *
 * @typedef {object} PlaywrightReport
 * @property {{ expected: number, skipped: number }} stats
 * @property {PlaywrightSuite[]} suites
 *
 * @typedef {object} PlaywrightSuite
 * @property {{ file: string, title: string, tests: PlaywrightTest[] }[]} specs
 * @property {PlaywrightSuite[]} [suites]
 *
 * @typedef {{ status: string, results: { errors: { message: string }[] }[] }} PlaywrightTest
 */

/**
 * @param {VitestReport} report
 * @returns {Results}
 */
function fromVitest({ numPassedTests, numPendingTests, testResults }) {
  const failures = testResults.flatMap(({ name, message, assertionResults }) => [
    ...(message ? [{ name: basename(name), message }] : []),
    ...assertionResults
      .filter(({ status }) => status === "failed")
      .map((test) => ({ name: `${basename(name)}: ${test.fullName}`, message: test.failureMessages.join("\n") })),
  ]);
  return { passed: numPassedTests, skipped: numPendingTests, failures };
}

/**
 * @param {PlaywrightSuite} suite
 * @returns {Failure[]}
 */
function failuresInSuite({ specs, suites = [] }) {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests
      .filter(({ status }) => status === "unexpected" || status === "flaky")
      .map(({ results }) => ({
        name: `${file}: ${title}`,
        message: results.flatMap(({ errors }) => errors.map(({ message }) => message)).join("\n"),
      })),
  );
  return [...own, ...suites.flatMap(failuresInSuite)];
}

/**
 * @param {PlaywrightReport} report
 * @returns {Results}
 */
function fromPlaywright({ stats, suites }) {
  return { passed: stats.expected, skipped: stats.skipped, failures: suites.flatMap(failuresInSuite) };
}

/**
 * @param {string} xml
 * @returns {Results}
 */
function fromTester(xml) {
  const failures = [...xml.matchAll(/ name="([^"]*)">\s*<failure(?: message="([^"]*)")?/g)].map(
    ([, name, message = ""]) => ({ name, message }),
  );
  return { passed: xml.split("<testcase ").length - 1 - failures.length, skipped: 0, failures };
}

/**
 * Reads one report of vitest, of Playwright or, as JUnit XML, of the tester.
 * @param {string} file
 * @returns {Results}
 */
export function readReport(file) {
  const text = readFileSync(file, "utf8");
  if (file.endsWith(".xml")) return fromTester(text);
  const report = JSON.parse(text);
  return report.stats ? fromPlaywright(report) : fromVitest(report);
}
