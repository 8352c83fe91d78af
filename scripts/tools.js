// Runs before anything is installed, so it may import only what comes with Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The top folder of the checkout. */
export const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const NO_TELEMETRY = { TURBO_TELEMETRY_DISABLED: "1", NEXT_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" };

/**
 * Runs a program to its end. If it fails, this process ends with the same exit code.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, {
    stdio: "inherit",
    env: { ...process.env, ...NO_TELEMETRY },
    ...options,
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a tool with the project's version of pnpm on the PATH, which npx fetches on first use.
 * @param {string[]} command
 * @param {{ aside?: boolean }} [options] `aside` leaves standard input and output to the app that starts next.
 */
export function tool(command, { aside = false } = {}) {
  // `pnpm run` and `pnpm exec` set this to "false", which the pnpm inside them takes for true. Tasks
  // that run side by side then rewrite one state file, and can read it half written.
  delete process.env.pnpm_config_verify_deps_before_run;
  run("npx", ["--yes", `--package=${packageManager}`, "--", ...command], {
    cwd: root,
    stdio: aside ? ["ignore", 2, 2] : "inherit",
    shell: process.platform === "win32",
  });
}

/** Installs the dependencies, unless those of the current lockfile are already there. */
export function install() {
  const installed = join(root, "node_modules/.pnpm/lock.yaml");
  const wanted = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  if (existsSync(installed) && readFileSync(installed, "utf8") === wanted) return;
  tool(["pnpm", "install", "--frozen-lockfile", "--config.confirmModulesPurge=false"], { aside: true });
}

/**
 * Builds workspace packages, skipping those that have not changed.
 * @param {string[]} names Such as `terminal`; none means all.
 */
export function build(...names) {
  const filters = names.map((name) => `--filter=@fairdraw/${name}`);
  tool(["turbo", "run", "build", "--output-logs=errors-only", ...filters], { aside: true });
}
