import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const folder = new URL("cases/", import.meta.url);
const all = readdirSync(folder).map((file) => file.replace(/\.js$/, ""));
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

// These slow the start of every Node process alike, which would flatter a ratio of whole processes.
for (const name of ["NODE_EXTRA_CA_CERTS", "NODE_OPTIONS"]) delete process.env[name];

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
// A process for each case, so that none runs on code that the compiler tuned for another.
for (const name of asked.length > 0 ? asked : all) {
  const { status } = spawnSync(process.execPath, [fileURLToPath(new URL(`${name}.js`, folder))], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
