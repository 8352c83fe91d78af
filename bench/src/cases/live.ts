import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { callTo, type Hearing } from "../hall.ts";
import { COMMANDS, program, scratchFolder } from "../measure.ts";
import { row, showTime } from "../table.ts";

const TURNS = 3;

// `fairdraw web` wants a built site beside it. A copy of the command with one empty page saves building that.
const copy = scratchFolder();
cpSync(dirname(COMMANDS.fairdraw), join(copy, "apps/terminal/dist"), { recursive: true });
mkdirSync(join(copy, "apps/web/out"), { recursive: true });
writeFileSync(join(copy, "apps/web/out/index.html"), "");
writeFileSync(join(copy, "package.json"), '{ "type": "module" }');
const web = [join(copy, "apps/terminal/dist/fairdraw.js"), "web", "--port", "0"];

const contenders = [
  { name: "fairdraw web, 2,000 phones", rooms: 1, args: web },
  { name: "fairdraw web, 10,000 phones in five rooms", rooms: 5, args: web },
  ...["in chunks", "with no framing"].map((how) => ({
    name: `node:http, 2,000 phones, ${how}`,
    rooms: 1,
    args: [program("live-peer"), how],
  })),
].map((contender) => ({ ...contender, hearings: [] as Hearing[] }));

for (let turn = 0; turn < TURNS; turn++) {
  for (const { rooms, args, hearings } of contenders) {
    hearings.push(await callTo(rooms, args, { XDG_DATA_HOME: mkdtempSync(join(copy, "data-")) }));
  }
}

console.log("\nA call reaches 99 in 100 phones");
const [one, five, ...peers] = contenders.map(({ name, hearings }) => {
  const ms = hearings.map((hearing) => hearing.ms).sort((a, b) => a - b)[TURNS >> 1];
  const megabytes = Math.max(...hearings.map((hearing) => hearing.megabytes));
  console.log(`  ${name.padEnd(56)} ${showTime(ms)}, ${Math.round(megabytes)} MB`);
  return { ms, megabytes };
});

const peer = Math.min(...peers.map(({ ms }) => ms));
row(`A call to 2,000 phones, ${showTime(one.ms)}`, "A bare `node:http` broadcast", one.ms / peer, [
  "At most",
  2,
  "× the time",
]);
row("Memory", "", one.megabytes, ["At most", 200, " MB"]);
row(`A call to 10,000 phones in five rooms, ${showTime(five.ms)}`, "2,000 phones", five.ms / one.ms, [
  "At most",
  6,
  "× the time",
]);
row("Memory", "2,000 phones", five.megabytes / one.megabytes, ["At most", 6, "× as much"]);
