import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { refusal } from "../../test/command.ts";
import { addressOf, PAGES, startWeb } from "../../test/web.ts";
import { addressLines, listen, networkUrls } from "./listen.ts";

async function occupy(ports) {
  const server = createServer();
  onTestFinished(() => void server.close());
  return (await listen(server, "127.0.0.1", ports)).port;
}

test("the site is served at the printed address, with its own page for a wrong one", async () => {
  const address = await addressOf(startWeb("--port 0"));
  const get = async (path, headers = {}) => {
    const response = await fetch(address + path, { headers });
    return [response.status, await response.text()];
  };
  expect(await get("", { range: "bytes=3-1" })).toEqual([200, "home"]);
  expect(await get("bingo/")).toEqual([200, "bingo"]);
  expect(await get("nowhere%")).toEqual([404, "lost"]);
});

test("it only answers GET and HEAD, and every answer has a content policy, nosniff and a frame rule", async () => {
  const address = await addressOf(startWeb("--port 0"));
  for (const [method, path, status] of [
    ["GET", "", 200],
    ["HEAD", "", 200],
    ["GET", "nowhere", 404],
    ["POST", "", 405],
    ["DELETE", "bingo/", 405],
  ]) {
    const response = await fetch(address + path, { method });
    expect({ status: response.status, ...Object.fromEntries(response.headers) }).toMatchObject({
      status,
      "content-security-policy": expect.stringMatching(/^default-src 'self';.*frame-ancestors 'none'/),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      ...(status === 405 && { allow: "GET, HEAD" }),
    });
  }
});

test.runIf(process.platform === "linux")("downloads that are dropped leave no file open", async () => {
  const big = Buffer.alloc(20_000_000);
  const web = startWeb("--port 0", { ...PAGES, "big.js": big });
  const address = await addressOf(web);
  const openFiles = () => readdirSync(`/proc/${web.child.pid}/fd`).length;
  const before = openFiles();
  for (let dropped = 0; dropped < 30; dropped++) {
    const socket = connect(new URL(address).port, "127.0.0.1");
    // The second request is still waiting for its turn when the line is dropped.
    socket.write("GET /big.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(2));
    await once(socket, "data");
    socket.destroy();
  }
  await expect.poll(openFiles, { timeout: 20_000 }).toBeLessThan(before + 5);
  expect((await (await fetch(`${address}big.js`)).arrayBuffer()).byteLength).toBe(big.length);
});

test("a second server takes the next free port", async () => {
  const first = await addressOf(startWeb(""));
  const second = await addressOf(startWeb(""));
  expect(second).not.toBe(first);
  expect(await (await fetch(second)).text()).toBe("home");
});

test("a given port that is busy is explained", async () => {
  const port = await occupy([0]);
  const { status, stderr } = await startWeb(`--port ${port}`).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
});

test("a site that is not built is explained", async () => {
  const { status, stderr } = await startWeb("--port 0", {}).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining("npm run web")]);
});

test.each(["", "0", "localhost:80", "http://localhost"])("%j is refused as a host", (host) => {
  expect(refusal(["web", "--host", host])).toContain("is not a host");
});

test.each(["65536", "-1", "http"])("%j is refused as a port", (port) => {
  expect(refusal(["web", "--port", port])).toContain("from 0 to 65,535");
});

test("a host that the system turns down is explained", async () => {
  const server = createServer();
  server.listen = () => {
    process.nextTick(() => server.emit("error", Object.assign(new Error(), { code: "EADDRNOTAVAIL" })));
    return server;
  };
  await expect(listen(server, "elsewhere", [0])).rejects.toThrow("not an address of this computer");
});

test("a server for every network names the addresses that phones can reach", () => {
  const networks = [
    { address: "127.0.0.1", family: "IPv4", internal: true },
    { address: "192.0.2.7", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ];
  expect(addressLines({ address: "0.0.0.0", port: 80 }, () => networks)).toEqual([
    "Fairdraw is at http://127.0.0.1:80/",
    "Phones on the same network: http://192.0.2.7:80/",
  ]);
  expect(addressLines({ address: "0.0.0.0", port: 80 }, () => [])[1]).toContain("on no network");
  expect(
    ["127.0.0.1", "::1", "192.0.2.8", "::"].map((address) => networkUrls({ address, port: 80 }, () => networks)),
  ).toEqual([[], [], ["http://192.0.2.8:80/"], ["http://192.0.2.7:80/"]]);
});
