import { execFileSync } from "node:child_process";

/** Commands are tested through the bundle, so it must be as new as the source. Under turbo it has just been built. */
export default function build() {
  if (process.env.TURBO_HASH) return;
  execFileSync(process.execPath, ["build.js"], { cwd: new URL("..", import.meta.url), stdio: "inherit" });
}
