import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../../terminal/dist/fairdraw.js", import.meta.url));

/** Runs a real `fairdraw web` on a free port, with a data folder of its own. It can be killed, and started again. */
export async function fairdrawWeb() {
  if (!existsSync(COMMAND)) throw new Error("The terminal is not built. Run `pnpm build` in apps/terminal first.");
  const folder = mkdtempSync(join(tmpdir(), "fairdraw-web-"));
  let child: ChildProcess;
  let port = "0";

  async function start() {
    const env = { XDG_DATA_HOME: folder };
    child = spawn(process.execPath, [COMMAND, "web", "--port", port], { env, stdio: ["ignore", "pipe", "ignore"] });
    for await (const line of createInterface(child.stdout)) {
      const [, printed] = /127\.0\.0\.1:(\d+)/.exec(line) ?? [];
      port = printed ?? port;
      if (printed) return;
    }
    throw new Error("fairdraw web ended without serving.");
  }

  async function kill() {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  await start();
  return { port, start, kill, close: () => kill().then(() => rmSync(folder, { recursive: true })) };
}
