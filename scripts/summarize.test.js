import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { summarize } from "./summarize.js";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "fairdraw-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

function vitestReport(failureMessages, fileMessage = "") {
  const failed = failureMessages.map((message) => ({
    fullName: "deals",
    status: "failed",
    failureMessages: [message],
  }));
  const assertionResults = [{ fullName: "draws", status: "passed", failureMessages: [] }, ...failed];
  const testResults = [{ name: "/a/deck.test.ts", message: fileMessage, assertionResults }];
  return JSON.stringify({ numPassedTests: 100, numPendingTests: 2, testResults });
}

function spec(title, status, ...messages) {
  const errors = messages.map((message) => ({ message }));
  return { file: "bag.spec.ts", title, tests: [{ status, results: [{ errors }] }] };
}

test("the three kinds of report add up, and each failure is named with its cause", () => {
  const inner = { specs: [spec("pours", "flaky", "\u001b[31mNot visible\u001b[39m\n\nWaited 30 s")] };
  const folder = folderWith({
    "playwright.json": JSON.stringify({
      stats: { expected: 20, skipped: 0 },
      suites: [{ specs: [spec("adds", "expected"), spec("buys", "unexpected", "Timeout")], suites: [inner] }],
    }),
    "steps.tsv": "tests\t1\n",
    "tester.xml": '<testcase classname="t" name="a"/><testcase classname="t" name="b">\n<failure message="Biased"/>',
    "vitest.json": vitestReport(["expected 4 to be 5"]),
  });
  expect(summarize([folder, join(folder, "none")], ["tests"])).toEqual({
    ok: false,
    lines: [
      ...["Failed: bag.spec.ts: buys", "    Timeout"],
      ...["Failed: bag.spec.ts: pours", "    Not visible", "    Waited 30 s"],
      ...["Failed: b", "    Biased"],
      ...["Failed: deck.test.ts: deals", "    expected 4 to be 5"],
      "Steps that failed: tests",
      "121 passed, 4 failed, 2 skipped",
    ],
  });
});

test("a test file that cannot be loaded is named", () => {
  const { lines } = summarize([folderWith({ "vitest.json": vitestReport([], "No such module") })], ["tests"]);
  expect(lines.slice(0, 2)).toEqual(["Failed: deck.test.ts", "    No such module"]);
});

test("many long failures are all counted, and only their beginnings are shown", () => {
  const messages = Array(50).fill(`${"x".repeat(1000)}\n`.repeat(100));
  const { lines } = summarize([folderWith({ "vitest.json": vitestReport(messages) })], ["tests"]);
  expect(lines.at(-1)).toBe("100 passed, 50 failed, 2 skipped");
  expect(lines.join("\n").length).toBeLessThan(50_000);
});

test("a run passes only if some test passed and no step failed", () => {
  const folder = folderWith({ "tester.xml": "<testcase />" });
  expect(summarize([folder], [])).toEqual({ ok: true, lines: ["1 passed, 0 failed"] });
  expect(summarize([folder], ["lint"])).toEqual({
    ok: false,
    lines: ["Steps that failed: lint", "1 passed, 1 failed"],
  });
  expect(summarize([], [])).toEqual({ ok: false, lines: ["0 passed, 0 failed"] });
});
