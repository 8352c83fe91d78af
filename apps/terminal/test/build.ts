import { execFileSync } from "node:child_process";

/** Commands are tested through the bundle, so it must be as new as the source. */
export default function build() {
  execFileSync(process.execPath, ["build.js"], { cwd: new URL("..", import.meta.url), stdio: "inherit" });
}
