import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

/** The built command. */
export const BUNDLE = fileURLToPath(new URL("../dist/fairdraw.js", import.meta.url));

const wordsOf = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);

/** The lines of a text that are not blank. */
export const linesOf = (text) => text.split("\n").filter((line) => line.trim() !== "");

/** Runs the command to its end. `args` is a list, or text to split at spaces; `options` go to `spawnSync`. */
export function fairdraw(args, input = "", options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUNDLE, ...wordsOf(args)], {
    input,
    encoding: "utf8",
    timeout: 100_000,
    maxBuffer: 2 ** 28,
    ...options,
  });
  expect(stderr).not.toMatch(/^\s+at |fault of its own/m);
  return { status, stdout, stderr, lines: linesOf(stdout) };
}

/** Runs a command that must refuse its input, and gives its message. */
export function refusal(args, input = "") {
  const { status, stdout, stderr } = fairdraw(args, input);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  return stderr;
}

/** Starts the command with its input left open. It is ended with the test. */
export function startFairdraw(args, { bundle = BUNDLE, ...options } = {}) {
  const child = spawn(process.execPath, [bundle, ...wordsOf(args)], options);
  onTestFinished(() => void child.kill());
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  // The command may end before it has read everything.
  child.stdin.on("error", () => {});
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    nextLine: async () => (await lines.next()).value,
    ended: once(child, "close").then(([status]) => ({ status, stderr })),
  };
}

/** A path in a folder that is removed after the test. */
export const scratch = (name) => join(process.env.XDG_DATA_HOME, name);

/** The path of one of core's saved games. */
export const fixture = (name) =>
  fileURLToPath(new URL(`../../../packages/core/fixtures/records/${name}.json`, import.meta.url));
