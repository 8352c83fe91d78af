import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const BUNDLE = fileURLToPath(new URL("../dist/fairdraw-tester.js", import.meta.url));

/** Runs the built command. */
export function runTester(args, options = {}) {
  return spawnSync(process.execPath, [BUNDLE, ...args], { encoding: "utf8", input: "", ...options });
}

/** A path in a folder that goes when the test ends. */
export function scratchFile(name) {
  const folder = mkdtempSync(join(tmpdir(), "fairdraw-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}
