import { existsSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { note, print } from "@fairdraw/cli";
import { SITE_HEADERS } from "@fairdraw/cli/site-headers";
import { InputError, parseWholeNumber, range, type WholeNumberRule } from "@fairdraw/core/base";
import type { Relay } from "@fairdraw/relay";
import sirv from "sirv";
import { addressLines, listen, networkUrls, parseHost } from "./listen.ts";
import type { WebFlags } from "./register.ts";
import { openRooms, parseRoomFlags } from "./rooms.ts";
import { USUAL_PORT } from "./usual-port.ts";

const PORT: WholeNumberRule = { name: "The port", min: 0, max: 65_535 };
const PORTS_TO_TRY = 20;

/** This code runs from apps/terminal/dist/chunks, in the repository and in the published package alike. */
const SITE = fileURLToPath(new URL("../../../web/out", import.meta.url));

const networks = (): NetworkInterfaceInfo[] => Object.values(networkInterfaces()).flatMap((list) => list ?? []);

function siteListener(relay?: Relay): RequestListener {
  // In `dev` mode sirv looks at the disk for each request, so the site may be rebuilt while it runs.
  const serveFile = sirv(SITE, { dev: true, etag: true });
  const notFound = join(SITE, "404.html");
  return (request, response) => {
    response.setHeaders(SITE_HEADERS);
    if (relay?.handle(request, response)) return;
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // sirv only pipes a file, which leaves it open if the download is dropped, and stops the server if it cannot be read.
    response.once("pipe", (file: Readable) => {
      request.once("close", () => file.destroy());
      file.once("error", () => response.destroy());
    });
    // The site has no use for ranges, and sirv throws on a backward one, which would stop the server.
    delete request.headers.range;
    serveFile(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/html;charset=utf-8" });
      response.end(existsSync(notFound) ? readFileSync(notFound) : "There is no such page.");
    });
  };
}

/** Runs `web`. The server keeps the program alive. */
export async function serveSite(flags: WebFlags): Promise<void> {
  const host = parseHost(flags.host);
  const ports =
    flags.port === undefined ? range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY - 1) : [parseWholeNumber(flags.port, PORT)];
  const settings = flags.rooms ? parseRoomFlags(flags) : undefined;
  if (!existsSync(join(SITE, "index.html"))) {
    throw new InputError("The site is not built. Run npm run web in Fairdraw's folder, which builds and serves it.");
  }
  const relay: Relay | undefined = settings && (await openRooms(settings, () => networkUrls(address, networks)));
  const address = await listen(createServer(siteListener(relay)), host, ports).catch(async (error) => {
    await relay?.close();
    throw error;
  });
  print(...addressLines(address, networks));
  if (flags.port === undefined && address.port !== USUAL_PORT) {
    note(`Port ${USUAL_PORT} is in use. A browser keeps its saved games apart for each port.`);
  }
  note("Press Ctrl-C to stop.");
}
