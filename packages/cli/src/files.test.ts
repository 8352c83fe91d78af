import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { HeldFile, writeInSteps, writeWholeFile } from "./held-file.ts";
import { checkOutputPath, explainFileError } from "./index.ts";

let folder: string;
let path: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "fairdraw-"));
  path = join(folder, "a.txt");
  return () => rmSync(folder, { recursive: true });
});

const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));

function inSteps(content, force, midway = () => {}) {
  function* steps() {
    yield { pieces: [Buffer.from(content.slice(0, 2))], done: 1, total: 2 };
    midway();
    yield { pieces: [Buffer.from(content.slice(2))], done: 2, total: 2 };
  }
  return writeInSteps(path, steps(), { unit: "Card", plain: true, force });
}

test.each([
  ["at once", async (content, force) => writeWholeFile(path, content, force)],
  ["in steps", inSteps],
])("written %s, a file is replaced only by force, and never while it is held", async (_, write) => {
  await write("first", false);
  await expect(write("second", false)).rejects.toThrow("--force");
  const held = new HeldFile(path);
  await expect(write("third", true)).rejects.toThrow("in use");
  held.release();
  expect(contents()).toEqual(["first"]);
  await write("fourth", true);
  expect(contents()).toEqual(["fourth"]);
});

test("a failed job leaves nothing, and a file that appears during a job is not replaced", async () => {
  await expect(inSteps("cards", false, () => JSON.parse("{"))).rejects.toThrow(SyntaxError);
  expect(contents()).toEqual([]);
  await expect(inSteps("cards", false, () => writeFileSync(path, "mine"))).rejects.toThrow("already exists");
  expect(contents()).toEqual(["mine"]);
});

test.runIf(process.platform !== "win32")("a pipe is written into, and stays a pipe", async () => {
  execFileSync("mkfifo", [path]);
  const reader = spawn("cat", [path]);
  writeWholeFile(path, "report", true);
  expect([await text(reader.stdout), statSync(path).isFIFO()]).toEqual(["report", true]);
});

test("a path that cannot be written is refused with the cause", () => {
  expect(() => checkOutputPath(folder, true)).toThrow("it is a folder");
  expect(() => checkOutputPath(join(folder, "missing", "a.txt"))).toThrow("no such file or folder");
  expect(() => checkOutputPath("")).toThrow("empty");
});

test("a fault that is not the file system's stays a fault", () => {
  const fault = new TypeError("ours");
  expect(explainFileError(fault, "read", "a.txt")).toBe(fault);
});
