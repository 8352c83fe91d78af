// Builds what the package ships, for `npm pack` and for installs from a git URL.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { build, install, root } from "./tools.js";

const { env } = process;

/**
 * In `npm install -g <git URL>`, npm's inner install inherits `-g` and links the package's global
 * folder to its temporary clone, which would leave a dangling link. An empty folder takes its place.
 */
function freeGlobalFolder() {
  if (env.npm_config_global !== "true" || !env._PACOTE_NO_PREPARE_ || !env.npm_config_global_prefix) return;
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const folder = join(env.npm_config_global_prefix, modules, "fairdraw");
  const isLink = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(folder) === realpathSync(root)) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}

const isPnpm = env.npm_config_user_agent?.startsWith("pnpm/");
const isPacking = env.npm_command === "pack" || env.npm_command === "publish";

if (isPacking || !isPnpm) {
  freeGlobalFolder();
  env.npm_config_global = "false";
  env.npm_config_dry_run = "false";
  install();
  build("library", "terminal", "tester", "web");
}
