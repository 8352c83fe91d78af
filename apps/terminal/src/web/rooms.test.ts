import { readdirSync, writeFileSync } from "node:fs";
import { range } from "@fairdraw/core/base";
import { hasRedis, startRedis } from "@fairdraw/relay/redis-server";
import { idOf, roomAt, snapshotOf } from "@fairdraw/relay/test-client";
import { expect, onTestFinished, test, vi } from "vitest";
import { refusal, scratch } from "../../test/command.ts";
import { addressOf, startWeb } from "../../test/web.ts";

const PATIENT = { timeout: 60_000 };

/** A `fairdraw web` that can be killed and started again. */
async function startServer(flags = "") {
  let web = null;
  const server = {
    async start() {
      web = startWeb(`--port 0 ${flags}`);
      server.url = await addressOf(web);
      server.room = roomAt(server.url);
    },
    async kill() {
      web.child.kill("SIGKILL");
      return (await web.ended).stderr;
    },
  };
  await server.start();
  return server;
}

/** Has players join and claim through some servers without pause, and notes all that is acknowledged. */
function crowdOn(servers) {
  const [tickets, claims] = [new Map(), []];
  let lastId = 0;
  async function play({ room }, id) {
    const joined = await room.join(id);
    if (joined.status !== 200) return;
    tickets.set(id, joined.body);
    if ((await room.claim(joined.body, id)).status === 200) claims.push(`${joined.body.seat}-${idOf(id)}`);
  }
  return {
    /** Kills one process in the thick of it, and starts it again. */
    async kill(victim) {
      const enough = claims.length + 20;
      let [isKilled, isOver] = [false, false];
      const players = range(0, 7).map(async (index) => {
        while (!isOver) {
          await play(servers[index % servers.length], ++lastId).catch(() => {});
          if (isKilled || claims.length < enough) continue;
          isKilled = true;
          await victim.kill();
          isOver = true;
        }
      });
      await Promise.all(players);
      await victim.start();
    },
    async expectNothingLost() {
      for (const { room } of servers) {
        await expect.poll(async () => (await room.show()).status, PATIENT).toBe(200);
        expect((await room.inbox()).body.claims.map(({ key }) => key)).toEqual(expect.arrayContaining(claims));
        const again = await Promise.all([...tickets.keys()].map(async (id) => (await room.join(id, "Again")).body));
        expect(again).toEqual([...tickets.values()]);
      }
    },
  };
}

async function expectDifferentCards(servers) {
  const rooms = servers.map(({ url }) => roomAt(url, "RUSH23"));
  await rooms[0].publish(snapshotOf(1, { each: 1 }));
  const answers = await Promise.all(range(1, 200).map((id) => rooms[id % rooms.length].join(id)));
  expect(answers.map(({ body }) => body.cards[0].number).sort()).toEqual(range(101, 300));
}

test("rooms in files give 200 joins at once 200 cards, and lose nothing to a kill", async () => {
  const server = await startServer();
  await expectDifferentCards([server]);
  await server.room.publish(snapshotOf(1, { seats: 2000 }));
  const crowd = crowdOn([server]);
  await crowd.kill(server);
  await crowd.expectNothingLost();
});

test.runIf(hasRedis)("so do two servers on one Redis, when each of the three is killed in turn", async () => {
  const redis = await startRedis();
  onTestFinished(redis.close);
  const servers = await Promise.all([1, 2].map(() => startServer(`--store ${redis.url}`)));
  await expectDifferentCards(servers);
  await servers[0].room.publish(snapshotOf(1, { seats: 2000 }));
  const crowd = crowdOn(servers);
  for (const victim of [...servers, redis]) {
    await crowd.kill(victim);
    await crowd.expectNothingLost();
  }
  expect(readdirSync(scratch(""))).toEqual([]);

  await redis.kill();
  const { status, stderr } = await startWeb(`--port 0 --store ${redis.url.replace("//", "//:secret@")}`).ended;
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot use the store at 127.*ECONNREFUSED/)]);
  expect(stderr).not.toContain("secret");
});

test("a second server on one data folder keeps rooms of its own", async () => {
  const [first, second] = [await startServer(), await startServer()];
  await first.room.publish(snapshotOf(1));
  expect((await second.room.publish(snapshotOf(2))).body.revision).toBe(2);
  expect(await second.kill()).toContain("rooms-2");
  await first.kill();
  await first.start();
  expect((await first.room.show()).body.revision).toBe(1);
});

test.each([
  ["", /Cannot keep rooms in .* without live rooms/],
  ["--no-rooms", /^(?!.*rooms)/s],
])("with a data folder that cannot be written, web %s serves the site alone", async (flags, said) => {
  writeFileSync(scratch("fairdraw"), "");
  const server = await startServer(flags);
  const statusOf = async (path) => (await fetch(server.url + path)).status;
  expect([await statusOf(""), await statusOf("api/live")]).toEqual([200, 404]);
  expect(await server.kill()).toMatch(said);
});

test("the host key comes from the environment, and the limits from flags", async () => {
  vi.stubEnv("FAIRDRAW_HOST_KEY", "sesame");
  const { url, room } = await startServer("--max-claims 1 --max-rooms 1");
  const open = async (code, key) => (await roomAt(url, code).publish(snapshotOf(1), {}, { "X-Host-Key": key })).status;
  expect([await open("ABC234", "guess"), await open("ABC234", "sesame"), await open("OTHER2", "sesame")]).toEqual([
    401, 200, 429,
  ]);
  const ticket = (await room.join(1)).body;
  expect([(await room.claim(ticket, 1)).status, (await room.claim(ticket, 2)).status]).toEqual([200, 429]);
});

test.each([
  ["--store", "rooms.db", "redis:// or rediss://"],
  ["--host-key", "", "host key is empty"],
  ["--max-rooms", "0", "from 1 to"],
])("%s %j is refused", (flag, value, words) => {
  expect(refusal(["web", flag, value])).toContain(words);
});
