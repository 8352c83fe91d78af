import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Turn } from "./stopwatch.ts";
import { showTime } from "./table.ts";

/** One way to run a contender. Each call is a process of its own, so no other work has tuned its compiler. */
export type Way = () => Turn;

/** The built commands, from the point of view of `dist`. */
export const COMMANDS = {
  fairdraw: fileURLToPath(new URL("../../apps/terminal/dist/fairdraw.js", import.meta.url)),
  tester: fileURLToPath(new URL("../../apps/tester/dist/fairdraw-tester.js", import.meta.url)),
};

/** The built form of a file in `src/programs`. */
export function program(name: string): string {
  return fileURLToPath(new URL(`programs/${name}.js`, import.meta.url));
}

/** A new folder that goes when the run ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fairdraw-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** A program that times its own work, once that is warm. */
export function warm(name: string, ...args: string[]): Way {
  return () => JSON.parse(node([program(name), ...args]));
}

/** A whole Node process, timed from its start to its end. Its answer is what it printed. */
export function whole(args: readonly string[], exitCodes?: readonly number[]): Way {
  return () => {
    const start = performance.now();
    const answer = node(args, exitCodes);
    return { ms: performance.now() - start, answer };
  };
}

/** A contender's ways by name, for a program that takes the name as its argument. */
export function ways(names: readonly string[], wayOf: (name: string) => Way): Record<string, Way> {
  return Object.fromEntries(names.map((name) => [name, wayOf(name)]));
}

/** The turns of a race whose target lies close: on a shared machine, one turn can take half as long again as the next. */
export const CLOSE_RACE = 11;

/** How a race is run. */
export interface Rules {
  /** How many turns each way gets. Taking turns spreads the machine's moods over all of them. */
  turns?: number;
  /** What every turn's answer must have in common with all the others. */
  agreeOn?: (answer: unknown) => unknown;
}

/** Times contenders by turns, and prints the median of each way. Returns the milliseconds of each one's fastest way. */
export function race<Name extends string>(
  title: string,
  contenders: Record<Name, Way | Record<string, Way>>,
  { turns = 5, agreeOn }: Rules = {},
): Record<Name, number> {
  const entries = Object.entries<Way | Record<string, Way>>(contenders).flatMap(([name, all]) =>
    Object.entries(typeof all === "function" ? { "": all } : all).map(([how, way]) => ({
      name,
      how,
      way,
      times: [] as number[],
    })),
  );
  const answers = new Set<string>();
  for (let turn = 0; turn < turns; turn++) {
    for (const { way, times } of entries) {
      const { ms, answer } = way();
      times.push(ms);
      if (agreeOn) answers.add(JSON.stringify(agreeOn(answer)));
    }
  }
  if (answers.size > 1) throw new Error(`${title}: the answers differ (${[...answers].join(", ")}).`);

  console.log(`\n${title}`);
  const best: Record<string, number> = {};
  for (const { name, how, times } of entries) {
    const median = times.toSorted((a, b) => a - b)[turns >> 1];
    console.log(`  ${(how ? `${name}, ${how}` : name).padEnd(56)} ${showTime(median)}`);
    best[name] = Math.min(median, best[name] ?? median);
  }
  return best;
}

/** Runs Node to its end, and returns what it printed. An exit code that is not listed is an error. */
function node(args: readonly string[], exitCodes: readonly number[] = [0]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 30 });
  if (status === null || !exitCodes.includes(status)) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return stdout;
}

/** The most memory that a whole Node process held at once, in megabytes. */
export function peakMegabytes(args: readonly string[]): number {
  const probe = 'process.on("exit", () => console.log("\\n" + process.resourceUsage().maxRSS))';
  const output = node(["--import", `data:text/javascript,${encodeURIComponent(probe)}`, ...args]);
  return (Number(output.trimEnd().split("\n").at(-1)) * 1024) / 1e6;
}
