import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PROGRAM = ["redis-server", "valkey-server"].find((name) => spawnSync(name, ["--version"]).status === 0);

export const hasRedis = PROGRAM !== undefined;

/** For vitest's `globalSetup`: says so if the tests on Redis cannot run. */
export function setup() {
  if (hasRedis) return;
  const cause = "neither redis-server nor valkey-server is on the PATH.";
  if (process.env.FAIRDRAW_REQUIRE_REDIS === "1") throw new Error(`The tests on Redis are required, but ${cause}`);
  console.log(`The tests on Redis were left out: ${cause}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a Redis of its own on 127.0.0.1, with the settings that the manual names. */
export async function startRedis(more = {}) {
  const dir = mkdtempSync(join(tmpdir(), "fairdraw-redis-"));
  const port = await freePort();
  const settings = { bind: "127.0.0.1", port, dir, save: "", appendonly: "yes", appendfsync: "always", ...more };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let child = null;
  let ended = null;

  function start() {
    child = spawn(PROGRAM, flags);
    ended = once(child, "close");
    return new Promise((resolve, reject) => {
      let log = "";
      child.stdout.on("data", (text) => {
        log += text;
        if (/ready to accept connections/i.test(log)) resolve();
      });
      ended.then(() => reject(new Error(`Redis did not start:\n${log}`)));
    });
  }

  async function kill() {
    child.kill("SIGKILL");
    await ended;
  }

  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    dir,
    start,
    kill,
    signal: (name) => child.kill(name),
    close: () => kill().then(() => rmSync(dir, { recursive: true })),
  };
}
