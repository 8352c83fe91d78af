import { withExamples } from "@fairdraw/cli";
import { USUAL_LIMITS } from "@fairdraw/relay/limits";
import { type Command, Option } from "commander";
import { USUAL_PORT } from "./usual-port.ts";

/** The flags of `web`. */
export interface WebFlags {
  port?: string;
  host: string;
  rooms: boolean;
  store?: string;
  hostKey?: string;
  proxies?: string;
  maxRooms?: string;
  maxClaims?: string;
}

/** Adds `web`. */
export function registerWeb(program: Command): void {
  const web = program
    .command("web")
    .description("Serve the site and its live rooms from this computer")
    .option("--port <number>", `0 takes any free port (default: ${USUAL_PORT}, or the next free one)`)
    .option("--host <address>", "0.0.0.0 lets phones on the same network in", "127.0.0.1")
    .addOption(
      new Option("--store <url>", "keep rooms in Redis or Valkey, not in the data folder").env("FAIRDRAW_STORE"),
    )
    .addOption(new Option("--host-key <key>", "only those who know it can open a room").env("FAIRDRAW_HOST_KEY"))
    .option("--proxies <number>", "how many trusted proxies add to X-Forwarded-For (default: 0)")
    .option("--max-rooms <number>", `rooms in the store (default: ${USUAL_LIMITS.rooms})`)
    .option("--max-claims <number>", `claims from a seat in a minute (default: ${USUAL_LIMITS.claimsAMinute})`)
    .option("--no-rooms", "serve only the site")
    .action(async (flags: WebFlags) => (await import("./serve.ts")).serveSite(flags));
  withExamples(
    web,
    "fairdraw web",
    "fairdraw web --host 0.0.0.0 --port 8080",
    "fairdraw web --store redis://127.0.0.1:6379",
  );
}
