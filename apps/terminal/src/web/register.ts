import { withExamples } from "@fairdraw/cli";
import { MEGABYTE, USUAL_LIMITS } from "@fairdraw/relay/limits";
import { type Command, Option } from "commander";
import { USUAL_PORT } from "./usual-port.ts";

/** The flags of `web`. */
export interface WebFlags {
  port?: string;
  host: string;
  rooms: boolean;
  store?: string;
  hostKey?: string;
  proxies: string;
  maxRooms: string;
  maxClaims: string;
  maxStorage: string;
}

/** A flag that can come from the environment instead: `--host-key` from `FAIRDRAW_HOST_KEY`. */
function setting(flags: string, description: string, usual?: number): Option {
  const option = new Option(flags, description);
  option.env(`FAIRDRAW_${option.name().toUpperCase().replaceAll("-", "_")}`);
  return usual === undefined ? option : option.default(String(usual), String(usual));
}

/** Adds `web`. */
export function registerWeb(program: Command): void {
  const web = program
    .command("web")
    .description("Serve the site and its live rooms from this computer")
    .option("--port <number>", `0 takes any free port (default: ${USUAL_PORT}, or the next free one)`)
    .option("--host <address>", "0.0.0.0 lets phones on the same network in", "127.0.0.1")
    .addOption(setting("--store <url>", "keep rooms in Redis or Valkey, not in the data folder"))
    .addOption(setting("--host-key <key>", "only those who know it can open a room"))
    .addOption(setting("--proxies <number>", "how many trusted proxies add to X-Forwarded-For", 0))
    .addOption(setting("--max-rooms <number>", "rooms in the store", USUAL_LIMITS.rooms))
    .addOption(setting("--max-claims <number>", "claims from a seat in a minute", USUAL_LIMITS.claimsAMinute))
    .addOption(setting("--max-storage <MB>", "lists and pictures of all rooms", USUAL_LIMITS.storedBytes / MEGABYTE))
    .option("--no-rooms", "serve only the site")
    .action(async (flags: WebFlags) => (await import("./serve.ts")).serveSite(flags));
  withExamples(
    web,
    "fairdraw web",
    "fairdraw web --host 0.0.0.0 --port 8080",
    "fairdraw web --store redis://127.0.0.1:6379",
  );
}
