import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { sum } from "@fairdraw/core/base";
import { COMMANDS, program, race, scratchFolder, type Way, whole } from "../measure.ts";
import { row, showTime } from "../table.ts";

const MILLION = 1_000_000;
const LOGGER = program("audit-lodash-log");
const folder = scratchFolder();

const auditModule = (count: number): string[] => [
  "audit",
  "--module",
  program("audit-lodash-module"),
  "--shuffles",
  String(count),
];

/** One in 1,000 audits of lodash fails by luck, so only the count is checked. */
function drawsIn(json: unknown): number {
  return JSON.parse(String(json)).draws;
}

/** The peaks of all the tester's processes together, in megabytes. A module runs in a second one. */
async function totalMegabytes(args: readonly string[], count: number, input?: Readable): Promise<number> {
  const peaks = join(folder, "peaks.txt");
  const probe = `import { appendFileSync } from "node:fs";
    process.on("exit", () => appendFileSync(${JSON.stringify(peaks)}, process.resourceUsage().maxRSS + " "));`;
  const tester = spawn(
    process.execPath,
    ["--import", `data:text/javascript,${encodeURIComponent(probe)}`, COMMANDS.tester, "--json", ...args],
    { stdio: [input ?? "ignore", "pipe", "ignore"] },
  );
  const [output] = await Promise.all([tester.stdout.toArray(), once(tester, "close")]);
  if (drawsIn(output.join("")) !== count) throw new Error(`The audit did not take ${count} draws: ${output}`);
  const kibibytes = sum(readFileSync(peaks, "utf8").split(" ").map(Number));
  rmSync(peaks);
  return (kibibytes * 1024) / 1e6;
}

const log = join(folder, "shuffles.txt");
const file = openSync(log, "w");
spawnSync(process.execPath, [LOGGER, String(MILLION)], { stdio: ["ignore", file, "inherit"] });
closeSync(file);

const audit = (args: readonly string[]): Way => whole([COMMANDS.tester, "--json", ...args], [0, 1]);
const {
  lodash,
  "--module": fromModule,
  "a log": fromLog,
} = race(
  "A million shuffles of 52 cards, as whole processes",
  {
    lodash: whole([program("audit-lodash-alone"), String(MILLION)]),
    "--module": audit(auditModule(MILLION)),
    "a log": audit(["audit", log]),
  },
  { turns: 3, agreeOn: drawsIn },
);
for (const [work, ms] of [
  ["A million shuffles with `--module`", fromModule],
  ["The same from a 146 MB log", fromLog],
] as const) {
  row(`${work}, ${showTime(ms)}`, "Only making them, with lodash", ms / lodash, ["At most", 6, "× the time"]);
}

for (const millions of [1, 10]) {
  const megabytes = await totalMegabytes(auditModule(millions * MILLION), millions * MILLION);
  row(`Memory with \`--module\`, at ${millions} million`, "", megabytes, ["At most", 300, " MB"]);
}
// Ten million lines would pass the limit of 1 GB.
for (const millions of [1, 6]) {
  const { stdout } = spawn(process.execPath, [LOGGER, String(millions * MILLION)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const megabytes = await totalMegabytes(["audit", "-"], millions * MILLION, stdout);
  row(`Memory from a pipe, at ${millions} million`, "", megabytes, ["At most", 300, " MB"]);
  stdout.destroy();
}
