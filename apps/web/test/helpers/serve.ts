import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { SITE_HEADERS } from "@fairdraw/cli/site-headers";
import sirv from "sirv";

/** Serves a built site on a free port as a static host would, with the headers of `fairdraw web`. Its `url` ends in a slash. */
export async function serve(folder: string, basePath = "") {
  const files = sirv(folder);
  const server = createServer((request, response) => {
    response.setHeaders(SITE_HEADERS);
    const notFound = () => {
      response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(join(folder, "404.html")));
    };
    if (!request.url?.startsWith(`${basePath}/`)) return notFound();
    request.url = request.url.slice(basePath.length);
    files(request, response, notFound);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${basePath}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
