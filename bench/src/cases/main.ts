import { cpus } from "node:os";
import { printTable, startCase } from "../table.ts";

const CASES: Record<string, () => Promise<unknown>> = {
  shuffle: () => import("./shuffle.ts"),
  "start-up": () => import("./start-up.ts"),
  "bingo-room": () => import("./bingo-room.ts"),
  print: () => import("./print.ts"),
  forecast: () => import("./forecast.ts"),
  verify: () => import("./verify.ts"),
  live: () => import("./live.ts"),
  raffle: () => import("./raffle.ts"),
  poker: () => import("./poker.ts"),
  "poker-ranges": () => import("./poker-ranges.ts"),
  cash: () => import("./cash.ts"),
  audit: () => import("./audit.ts"),
  "audit-accuracy": () => import("./audit-accuracy.ts"),
  "audit-outcomes": () => import("./audit-outcomes.ts"),
};
const all = Object.keys(CASES);
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

// These slow the start of every Node process alike, which would flatter a ratio of whole processes.
for (const name of ["NODE_EXTRA_CA_CERTS", "NODE_OPTIONS"]) delete process.env[name];

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : all) {
  startCase(name);
  await CASES[name]();
}
printTable();
