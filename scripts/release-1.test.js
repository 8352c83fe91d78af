// Programs written against the first release keep working with the built package. JSON may gain keys, and nothing else.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { root } from "./tools.js";

const FIXTURES = join(root, "packages/core/fixtures/release-1");
const read = (...path) => readFileSync(join(...path), "utf8");
const { bin } = JSON.parse(read(root, "package.json"));

const scratch = mkdtempSync(join(tmpdir(), "fairdraw-release-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Fractions are compared to ten digits, since the last few can differ between versions of Node. */
const parse = (text) =>
  JSON.parse(text, (_, value) => (typeof value === "number" && value % 1 ? Number(value.toPrecision(10)) : value));
const textOf = (lines) => lines.map((line) => `${line}\n`).join("");

/**
 * The exceptions, each of which mends a fault of the release. It changed shares unwarned, and gave proof links that no
 * phone could open without saying so. Its report had no date and no book numbers, neither that nor its verifier named
 * a change after the lucky word, and its bag read `5` as $5 without saying so.
 */
const withoutWarnings = (text) => text.replace(/^(warning: |5 is read as \$5\.00\. ).*\n/gm, "");
const withoutNewLines = (text) =>
  text.replace(/^(Played on [\d-]+|Game \d+: the cards in play were changed after the lucky word .*)\n/gm, "");
const withoutNewColumns = (csv) =>
  csv.includes(",Started,Book,Changes\r\n") ? csv.replace(/(,("[^"]*"|[^,\r\n]*)){3}\r\n/g, "\r\n") : csv;

/** The tester has since gained checks of the raffle's drum, which count among those passed. */
function withoutNewChecks(json) {
  if (!json.checks) return json;
  const checks = json.checks.filter(({ name }) => !name.includes("RaffleDrum"));
  return { ...json, checks, passed: json.passed - (json.checks.length - checks.length) };
}

function node(cwd, args, input = []) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, XDG_DATA_HOME: cwd } };
    const child = execFile(process.execPath, args, options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    // A command may end before it has read everything.
    child.stdin.on("error", () => {}).end(textOf(input));
  });
}

test("a typed program that uses every export compiles, and prints what it did", async () => {
  mkdirSync(join(scratch, "node_modules"));
  symlinkSync(root, join(scratch, "node_modules/fairdraw"), "junction");
  cpSync(join(FIXTURES, "program.mts"), join(scratch, "program.mts"));
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const flags = "--strict --module nodenext --target es2022 --skipDefaultLibCheck".split(" ");
  expect(await node(scratch, [tsc, ...flags, "program.mts"])).toEqual({ status: 0, stdout: "", stderr: "" });
  const stdout = read(FIXTURES, "program-output.txt");
  expect(await node(scratch, ["program.mjs"])).toEqual({ status: 0, stdout, stderr: "" });
});

describe.each(Object.entries(parse(read(FIXTURES, "commands.json"))))("%s", (command, runs) => {
  // Each runs in a folder of its own that holds the release's saved games.
  for (const { args, input, status, json, stdout, stderr, writes = {} } of runs) {
    test(args.join(" ").slice(0, 100), async () => {
      const cwd = mkdtempSync(join(scratch, "run-"));
      cpSync(join(FIXTURES, "records"), cwd, { recursive: true });
      const ran = await node(cwd, [join(root, bin[command]), ...args], input);
      expect(withoutWarnings(ran.stderr)).toBe(textOf(stderr));
      if (json) expect(withoutNewChecks(parse(ran.stdout))).toMatchObject(json);
      else expect(withoutNewLines(ran.stdout)).toBe(textOf(stdout));
      expect(ran.status).toBe(status);
      for (const [name, content] of Object.entries(writes)) {
        if (name.endsWith(".json")) expect(parse(read(cwd, name))).toMatchObject(content);
        else expect(withoutNewColumns(read(cwd, name))).toBe(content);
      }
    });
  }
});
