import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Bench } from "tinybench";

/** How long to measure. */
export interface Effort {
  /** How many turns each contender gets. Taking turns spreads the machine's moods over all of them. */
  turns?: number;
  /** The least time of one turn. Work that takes longer runs once a turn. */
  turnMs?: number;
}

/** The built commands, from the point of view of a file in `dist/cases`. */
export const COMMANDS = {
  fairdraw: fileURLToPath(new URL("../../../apps/terminal/dist/fairdraw.js", import.meta.url)),
  tester: fileURLToPath(new URL("../../../apps/tester/dist/fairdraw-tester.js", import.meta.url)),
};

/** The built form of a file in `src/programs`, for work that is measured as a process of its own. */
export function program(name: string): string {
  return fileURLToPath(new URL(`../programs/${name}.js`, import.meta.url));
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Times contenders side by side, after a turn to warm up. Prints and returns the median milliseconds of each. */
export async function race<Name extends string>(
  title: string,
  contenders: Record<Name, () => unknown>,
  { turns = 9, turnMs = 150 }: Effort = {},
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const times = names.map((): number[] => []);
  for (let turn = 0; turn <= turns; turn++) {
    const bench = new Bench({ time: turnMs, iterations: 1, warmup: false, throws: true });
    for (const name of names) {
      // Left to find out whether the work is asynchronous, tinybench would run it once more.
      bench.add(name, contenders[name], { async: contenders[name].constructor.name === "AsyncFunction" });
    }
    for (const [place, { result }] of (await bench.run()).entries()) {
      if (turn > 0 && result.state === "completed") times[place].push(result.latency.p50);
    }
  }
  const medians = names.map((name, place): [Name, number] => [name, median(times[place])]);
  console.log(`\n${title}`);
  for (const [name, ms] of medians) console.log(`  ${name.padEnd(44)} ${Number(ms.toPrecision(3))} ms`);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** Runs Node to its end, and returns what it printed. An exit code that is not listed is an error. */
export function node(args: readonly string[], exitCodes: readonly number[] = [0]): string {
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

/** Prints a figure beside its target. A miss makes the run exit 1. */
export function target(what: string, figure: number, bound: "at least" | "at most", limit: number, unit = "×"): void {
  const met = bound === "at least" ? figure >= limit : figure <= limit;
  console.log(
    `  ${met ? "met   " : "MISSED"} ${what}: ${Number(figure.toPrecision(3))}${unit} (${bound} ${limit}${unit})`,
  );
  if (!met) process.exitCode = 1;
}
