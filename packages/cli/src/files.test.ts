import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checkOutputPath, explainFileError, writeOutputFile } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "fairdraw-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("a file is replaced only by force", () => {
  const file = join(folder, "a.txt");
  writeOutputFile(file, "first");
  expect(() => checkOutputPath(file)).toThrow("--force");
  expect(() => writeOutputFile(file, "second")).toThrow("--force");
  expect(readFileSync(file, "utf8")).toBe("first");
  writeOutputFile(file, "third", true);
  expect(readFileSync(file, "utf8")).toBe("third");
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
