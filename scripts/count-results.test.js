import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { countResults } from "./count-results.js";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "fairdraw-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test("the three kinds of report add up", () => {
  const folder = folderWith({
    "vitest.json": JSON.stringify({ numPassedTests: 100, numFailedTests: 1, numPendingTests: 2 }),
    "playwright.json": JSON.stringify({ stats: { expected: 20, unexpected: 1, flaky: 1, skipped: 0 } }),
    "tester.xml": '<testcase name="a"/><testcase name="b"><failure/></testcase>',
    "steps.tsv": "tests\t1\n",
  });
  expect(countResults([folder, join(folder, "none")], ["tests"])).toEqual({ passed: 121, failed: 4, skipped: 2 });
});

test("a failed step is a failure even when every test passed", () => {
  expect(countResults([folderWith({ "tester.xml": "<testcase />" })], ["lint"])).toMatchObject({
    passed: 1,
    failed: 1,
  });
});
