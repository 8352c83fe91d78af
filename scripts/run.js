// Every root script starts here, so that each works on a machine that has only Node and npm.
import { join } from "node:path";
import { build, install, root, run, tool } from "./tools.js";

const [task, ...args] = process.argv.slice(2);

/**
 * Starts a built program outside turbo, which would swallow its standard input.
 * @param {string} file
 * @param {string[]} programArgs
 */
function start(file, programArgs) {
  // Ctrl-C belongs to the program, which restores the terminal before it ends.
  process.on("SIGINT", () => {});
  run(process.execPath, [join(root, file), ...programArgs], { cwd: process.env.INIT_CWD });
}

/** @type {Record<string, () => void>} */
const tasks = {
  start() {
    build("terminal", ...(args[0] === "web" ? ["web"] : []));
    start("apps/terminal/dist/fairdraw.js", args);
  },
  web() {
    build("terminal", "web");
    start("apps/terminal/dist/fairdraw.js", ["web", ...args]);
  },
  tester() {
    build("tester");
    start("apps/tester/dist/fairdraw-tester.js", args);
  },
  bench() {
    build("library", "terminal", "tester", "bench");
    start("bench/dist/main.js", args);
  },
  build: () => build(),
  // One package at a time: each test runner already uses every core.
  test: () => tool(["turbo", "run", "test", "--continue", "--concurrency=1", ...args]),
  "test:install": () => tool(["pnpm", "--filter=@fairdraw/scripts", "run", "test:install"]),
  dev: () => tool(["turbo", "run", "dev"]),
  lint() {
    tool(["biome", "check", "--error-on-warnings"]);
    tool(["pnpm", "--filter=@fairdraw/scripts", "run", "unused"]);
    run(process.execPath, [join(root, "scripts/check-folders.js")]);
    build("library", "terminal", "tester");
    tool(["pnpm", "--filter=@fairdraw/scripts", "run", "package"]);
  },
  format: () => tool(["biome", "check", "--write"]),
  typecheck: () => tool(["turbo", "run", "typecheck", "--continue", "--output-logs=errors-only"]),
  docs: () => tool(["pnpm", "--filter=@fairdraw/library", "run", "docs"]),
};

install();
tasks[task]();
