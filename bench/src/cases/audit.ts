import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { sum } from "@fairdraw/core/base";
import { COMMANDS, node, program, race, target } from "../measure.ts";

const MILLION = 1_000_000;
const LODASH = program("audit-lodash-alone");
const folder = mkdtempSync(join(tmpdir(), "fairdraw-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const auditModule = (count: number): string[] => [
  "audit",
  "--module",
  program("audit-lodash-module"),
  "--shuffles",
  String(count),
];

/** One in 1,000 audits of lodash fails by luck, so only the count is checked. */
function checkCount(json: string, count: number): void {
  if (JSON.parse(json).draws !== count) throw new Error(`The audit did not take ${count} draws: ${json}`);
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
  checkCount(output.join(""), count);
  const kibibytes = sum(readFileSync(peaks, "utf8").split(" ").map(Number));
  rmSync(peaks);
  return (kibibytes * 1024) / 1e6;
}

const log = join(folder, "shuffles.txt");
const file = openSync(log, "w");
spawnSync(process.execPath, [LODASH, String(MILLION), "print"], { stdio: ["ignore", file, "inherit"] });
closeSync(file);

const audit = (args: readonly string[]): void =>
  checkCount(node([COMMANDS.tester, "--json", ...args], [0, 1]), MILLION);
const times = await race(
  "A million shuffles of 52 cards, as whole processes",
  {
    "making them with lodash": () => node([LODASH, String(MILLION)]),
    "audit --module, which makes them too": () => audit(auditModule(MILLION)),
    "audit of a log of them, 146 MB": () => audit(["audit", log]),
  },
  { turns: 5, turnMs: 0 },
);
const making = times["making them with lodash"];
target("--module against making them", times["audit --module, which makes them too"] / making, "at most", 6);
target("the log against making them", times["audit of a log of them, 146 MB"] / making, "at most", 6);

console.log("\nPeak memory");
for (const count of [MILLION, 10 * MILLION]) {
  const megabytes = await totalMegabytes(auditModule(count), count);
  target(`--module, ${count / MILLION} million`, megabytes, "at most", 300, " MB");
}
// Ten million lines would pass the limit of 1 GB.
for (const count of [MILLION, 6 * MILLION]) {
  const { stdout } = spawn(process.execPath, [LODASH, String(count), "print"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  target(
    `a pipe, ${count / MILLION} million`,
    await totalMegabytes(["audit", "-"], count, stdout),
    "at most",
    300,
    " MB",
  );
  stdout.destroy();
}
