import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { HeldFile } from "@fairdraw/cli/held-file";
import { InputError, range } from "@fairdraw/core/base";
import { createRandom, take } from "@fairdraw/core/random";
import { expect, test, vi } from "vitest";
import { runTester, scratchFile } from "../../test/run-tester.ts";
import { runAudit } from "./command.ts";

const LODASH = createRequire(import.meta.url).resolve("lodash");
const RUNNER = new URL("../../dist/module-runner.js", import.meta.url);
const FISHER_YATES = `(a) => { for (let i = a.length - 1; i > 0; i--) {
  const j = Math.floor(Math.random() * (i + 1)); [a[i], a[j]] = [a[j], a[i]]; } }`;

function fileWith(name, content) {
  const file = scratchFile(name);
  writeFileSync(file, content);
  return file;
}

function rows(count, pick, pool) {
  const random = createRandom("tester");
  return range(1, count)
    .map(() => take(range(1, pool), pick, random).join(","))
    .join("\n");
}

/** Why an audit is refused, without starting the command. */
async function refusal(file, flags = {}) {
  const error = await runAudit(file, flags, RUNNER).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

function auditModule(file, ...flags) {
  const { status, stdout } = runTester([
    "audit",
    "--module",
    file,
    "--shuffles",
    "300",
    "--seed",
    "1",
    "--json",
    ...flags,
  ]);
  return { status, ...JSON.parse(stdout) };
}

test("a pipe of fair shuffles passes, and is never called fair", () => {
  const { status, stdout, stderr } = runTester(["audit", "-"], { input: rows(100, 52, 52) });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/\nPASS: no bias found in 100 draws\n$/);
  expect(stdout).not.toMatch(/\bfair\b/i);
});

test("flags work before and after the word audit", () => {
  const file = fileWith("draws.csv", rows(500, 6, 49));
  const flags = ["--json", "--pick", "5", "--pool", "1-49"];
  const [before, after] = [
    [...flags, "audit", file],
    ["audit", file, ...flags],
  ].map((args) => runTester(args).stdout);
  expect(before).toBe(after);
  expect(JSON.parse(after)).toMatchObject({ verdict: "pass", draws: 500, warnings: [] });
  expect(JSON.parse(after).tests[0]).toMatchObject({ name: "frequency", p: expect.any(Number) });
});

test("an inconclusive audit exits 1, and is a failure in JUnit too", () => {
  const junit = scratchFile("audit.xml");
  const { status, stdout } = runTester(["audit", "-", "--junit", junit], { input: rows(10, 6, 49) });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/INCONCLUSIVE: too few draws to tell: 10, where about \d+/),
  ]);
  expect(readFileSync(junit, "utf8")).toMatch(
    /name="verdict" time="[\d.]+">\s*<failure message="inconclusive.*<skipped/s,
  );
});

test("the HTML report needs no other file, has a heat map, and keeps text as text", () => {
  const page = scratchFile("audit.html");
  runTester(["audit", "-", "--html", page], { input: `<script>alert()</script>\n${rows(300, 10, 10)}` });
  const markup = readFileSync(page, "utf8");
  expect(markup.match(/<rect /g)).toHaveLength(100);
  expect(markup).toContain("&#60;script&#62;alert");
  expect(markup).not.toMatch(/<script|<link|src=|href=|url\(/);
});

test("a report replaces a file only with --force, and never the log", async () => {
  const [log, page] = [fileWith("draws.csv", rows(100, 6, 49)), fileWith("audit.html", "mine")];
  expect(await refusal(log, { html: page })).toContain("--force");
  expect(readFileSync(page, "utf8")).toBe("mine");
  expect(await refusal(log, { html: log, force: true })).toContain("draws.csv");
  expect(runTester(["--force", "audit", log, "--html", page]).status).toBe(0);
  expect(readFileSync(page, "utf8")).toContain("No bias found in 100 draws");
});

test.each(["--junit", "--html"])("%s never replaces a game that is being called, even with --force", async (flag) => {
  const game = new HeldFile(fileWith("night.json", "game"));
  const log = fileWith("draws.csv", rows(10, 6, 49));
  const error = await refusal(log, { [flag.slice(2)]: game.path, force: true });
  game.release();
  expect([error, readFileSync(game.path, "utf8")]).toEqual([expect.stringContaining("in use"), "game"]);
});

test.each([
  ["shuffle.mjs", `export const mix = ${FISHER_YATES}`, ["--export", "mix"]],
  ["shuffle.cjs", `module.exports = ${FISHER_YATES}`, ["--items", "5"]],
  ["shuffle.cjs", `exports.__esModule = true; exports.default = ${FISHER_YATES}`, []],
  ["shuffle.cjs", `module.exports = { f: ${FISHER_YATES}, mix(a) { this.f(a) } }`, ["--export", "mix"]],
])("%s with %j passes", (name, code, flags) => {
  expect(auditModule(fileWith(name, code), ...flags)).toMatchObject({ status: 0, verdict: "pass", draws: 300 });
});

test("lodash's shuffle passes, and --seed makes the run repeatable", () => {
  const report = auditModule(LODASH, "--export", "shuffle");
  expect(report).toMatchObject({ status: 0, verdict: "pass" });
  expect(auditModule(LODASH, "--export", "shuffle")).toEqual(report);
});

test("a module that prints, or leaves a timer running, spoils nothing", () => {
  const noisy = `import { writeSync } from "node:fs";
    console.log("hello"); setInterval(() => {}, 1000); process.on("exit", () => console.log("bye"));
    export default (a) => { writeSync(1, "x"); (${FISHER_YATES})(a); }`;
  expect(auditModule(fileWith("noisy.mjs", noisy))).toMatchObject({ status: 0, verdict: "pass" });
});

test.each([
  ["(a) => a.slice(1)", "lost item 0"],
  ["() => process.exit(0)", "ended the process"],
])("%s fails", (code, finding) => {
  const report = auditModule(fileWith("broken.mjs", `export default ${code}`));
  expect(report).toMatchObject({ status: 1, verdict: "fail", summary: expect.stringContaining(finding) });
});

test("a module is also tried on repeated values, where only clinging fails it", () => {
  const keyed = `(a) => { const keys = new Map(a.map((x) => [x, Math.random()])); a.sort((x, y) => keys.get(x) - keys.get(y)); }`;
  const strict = `(a) => new Set(a).size < a.length ? process.exit(3) : (${FISHER_YATES})(a)`;
  const [clinging, ended] = [keyed, strict].map((code) => auditModule(fileWith("a.mjs", `export default ${code}`)));
  expect(clinging).toMatchObject({ status: 1, summary: expect.stringContaining("equal items stay together") });
  expect(ended).toMatchObject({ status: 0, draws: 300, warnings: [expect.stringContaining("distinct items only")] });
});

test("an unclear log gets its first rows and ready flags, and a failing die a chart", () => {
  const input = "Face\x1b,Count\n1,95\n2,95\n3,95\n4,95\n5,95\n6,245\n";
  const asked = runTester(["audit", "-"], { input });
  expect([asked.status, asked.stdout]).toEqual([2, ""]);
  expect(asked.stderr).toMatch(/\n {2}1 +2\n {2}Face\\u001b +Count\n {2}1 +95\n.*\n {2}--counts\n {2}--columns 2\n$/s);
  const page = scratchFile("audit.html");
  const { status, stdout } = runTester(["audit", "-", "--counts", "--html", page], { input });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/6 +#{30} +245 \(120 expected\) +too many/)]);
  expect(readFileSync(page, "utf8")).toContain("245 (high)");
});

test("a function that never returns fails", () => {
  // The command's clock stands still until the function is called, and then it races.
  const called = JSON.stringify(scratchFile("called"));
  const clock = `const every = setInterval;
    globalThis.setInterval = (tick) => every(() => require("node:fs").existsSync(${called}) && tick(), 10);`;
  vi.stubEnv("NODE_OPTIONS", `--require ${JSON.stringify(fileWith("clock.cjs", clock))}`);
  const endless = `module.exports = () => { require("node:fs").writeFileSync(${called}, ""); for (;;); }`;
  const summary = expect.stringContaining("did not return within 10 seconds");
  expect(auditModule(fileWith("endless.cjs", endless))).toMatchObject({ status: 1, verdict: "fail", summary });
});

function hugeFile() {
  const file = fileWith("huge.csv", "");
  truncateSync(file, 1_000_000_001);
  return file;
}

test.each([
  ["Give one thing", () => [undefined]],
  ["Give one thing", () => ["a.csv", { module: "a.js" }]],
  ["no such file", () => ["missing.csv"]],
  ["it is a folder", () => ["."]],
  ["at most 1 GB", () => [hugeFile()]],
  ["Line 51", () => [fileWith("bad.csv", `${rows(50, 6, 49)}\n1,2,3`)]],
  ["--items is for --module", () => ["-", { items: "5" }]],
  ["--pick is for a log", () => [undefined, { module: LODASH, pick: "5" }]],
  ["from 2 to 1,000", () => [undefined, { module: LODASH, items: "1001" }]],
  ["no such module", () => [undefined, { module: "missing.js" }]],
])("an audit is refused with %j", async (cause, args) => {
  expect(await refusal(...args())).toContain(cause);
});

test.each([
  ["export default (", "SyntaxError"],
  ["export const mix = () => {}", '--export, such as "mix"'],
  ["export default async () => {}", "promise"],
  ["process.exit(0)", "while it was loading"],
])("the module %j is refused with its cause", async (code, cause) => {
  expect(await refusal(undefined, { module: fileWith("a.mjs", code) })).toContain(cause);
});

test.each([
  [["audit", "-"], "The log is empty"],
  [["--pick", "5"], "belongs to the audit command"],
])("%j exits 2 with its cause", (args, cause) => {
  const { status, stdout, stderr } = runTester(args);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});
