import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runTester, scratchFile } from "../../test/run-tester.ts";

const fixture = (name) => readFileSync(new URL(`../../../../packages/core/fixtures/${name}`, import.meta.url), "utf8");
const nonBlankLines = (text) => text.split("\n").filter((line) => line.trim() !== "");

function shownUnder(heading, output) {
  const section = output.split(`== ${heading} ==`)[1].split(/^==|^\d+ passed/m)[0];
  return nonBlankLines(section).filter((line) => !line.startsWith("  ok "));
}

test("it shows its work, and ends with a true count", () => {
  const { status, stdout, stderr } = runTester(["--seed", "piggy"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(nonBlankLines(stdout).at(-1)).toBe(`${stdout.match(/^ {2}ok /gm).length} passed, 0 failed`);
  expect(shownUnder("MoneyBag", stdout)).toEqual(nonBlankLines(fixture("money-bag-customer.txt")));
  expect(shownUnder("Count Heads", stdout)).toEqual(nonBlankLines(fixture("count-heads-seed-piggy.txt")));
  expect(shownUnder("Poker deal", stdout)).toHaveLength(4);
  expect(shownUnder("Bingo board", stdout)).toHaveLength(6);
});

test("JSON, JUnit and HTML list the same checks, and replace a file only with --force", () => {
  const [file, page] = [scratchFile("results.xml"), scratchFile("results.html")];
  writeFileSync(file, "mine");
  const refusal = { status: 2, stdout: "", stderr: expect.stringContaining("--force") };
  expect(runTester(["--junit", file])).toMatchObject(refusal);
  expect(readFileSync(file, "utf8")).toBe("mine");

  const { status, stdout } = runTester(["--json", "--junit", file, "--html", page, "--force"]);
  const { passed, failed, checks } = JSON.parse(stdout);
  expect([status, passed, failed]).toEqual([0, checks.length, 0]);
  expect(checks[0]).toEqual({ name: "DeckOfCards: a new set has 52 items, already mixed", ok: true });
  expect(readFileSync(file, "utf8").match(/<testcase [^>]*time="[\d.]+"/g)).toHaveLength(passed);
  const [audits, list] = readFileSync(page, "utf8").split("All checks");
  expect([audits.match(/<svg /g).length, list.match(/<b>ok/g).length]).toEqual([10, passed]);
});

test.each([[["--seed", " "]], [["--jason"]], [["extra"]], [["--junit", "no/such/folder.xml"]]])(
  "%j exits 2 with a message",
  (args) => {
    const { status, stdout, stderr } = runTester(args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^error: /);
    expect(stderr).not.toMatch(/\n\s+at /);
  },
);

test("it has help with an example, and a version", () => {
  expect(runTester(["--help"]).stdout).toContain("Example");
  expect(runTester(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
