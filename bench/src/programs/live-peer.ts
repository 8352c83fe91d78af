// The least that a server can do: it writes what it is sent to every stream at that path.
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

const isChunked = process.argv[2] === "in chunks";
const rooms = new Map<string, { streams: ServerResponse[]; event: Buffer }>();

const server = createServer(async (request, response) => {
  const path = (request.url as string).replace("/events", "");
  const room = rooms.get(path) ?? { streams: [], event: Buffer.alloc(0) };
  rooms.set(path, room);
  if (request.method === "GET") {
    if (!isChunked) response.removeHeader("Transfer-Encoding");
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write(room.event);
    room.streams.push(response);
    return;
  }
  const { snapshot } = JSON.parse((await buffer(request)).toString());
  room.event = Buffer.from(`data: ${JSON.stringify(snapshot)}\n\n`);
  for (const stream of room.streams) stream.write(room.event);
  response.end("{}");
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
