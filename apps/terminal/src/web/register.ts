import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { USUAL_PORT } from "./usual-port.ts";

/** The flags of `web`. */
export interface WebFlags {
  port?: string;
  host: string;
}

/** Adds `web`. */
export function registerWeb(program: Command): void {
  const web = program
    .command("web")
    .description("Serve the site from this computer")
    .option("--port <number>", `0 takes any free port (default: ${USUAL_PORT}, or the next free one)`)
    .option("--host <address>", "0.0.0.0 lets phones on the same network in", "127.0.0.1")
    .action(async (flags: WebFlags) => (await import("./serve.ts")).serveSite(flags));
  withExamples(web, "fairdraw web", "fairdraw web --host 0.0.0.0 --port 8080");
}
