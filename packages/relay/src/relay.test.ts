import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { range } from "@fairdraw/core/base";
import { cardsOfSeat, digestOf, hashOf, RELAY_ERRORS, tokenOf } from "@fairdraw/core/live";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DOOR, idOf, KEY, roomAt, snapshotOf } from "../test/client.ts";
import { hasRedis, startRedis } from "../test/redis-server.ts";
import { startRelay } from "../test/start-relay.ts";
import { openRedisStore } from "./stores/redis-store.ts";

async function start(limits = {}, options = {}) {
  const relay = await startRelay({ ...options, limits });
  onTestFinished(relay.close);
  return { relay, room: roomAt(relay.url) };
}

/** A relay with one room, which has one player. */
async function opened(limits, options) {
  const { relay, room } = await start(limits, options);
  await room.publish(snapshotOf(1));
  return { relay, room, ticket: (await room.join(1)).body };
}

async function expectRefusal(answer, error, words = "") {
  const { status, headers, body } = await answer;
  expect({ status, ...body }).toMatchObject({
    status: RELAY_ERRORS[error],
    error,
    message: expect.stringContaining(words),
  });
  expect(headers["cache-control"]).toBe("no-store");
  expect(Number(headers["retry-after"]) > 0).toBe(status === 429);
}

/** Keeps the rates' minute from turning, and gives a way to turn it. */
function stopClock() {
  const now = Date.now();
  const clock = vi.spyOn(Date, "now").mockReturnValue(now);
  return () => clock.mockReturnValue(now + 60_000);
}

const seatFor = (number, id, more = {}) => ({
  number,
  name: "Ada",
  hash: hashOf(tokenOf("ABC234", idOf(id))),
  ...more,
});
const cardsOf = (door, seat, game) => cardsOfSeat(door, seat, game).map(({ number, id }) => ({ number, id }));

describe("seats", () => {
  test("a join gets the next seat, and the same again even when the room is locked", async () => {
    const { relay, room } = await opened();
    await room.publish(snapshotOf(7));
    const ticket = { token: tokenOf("ABC234", idOf(2)), seat: 2, name: "<b>Zoë", cards: cardsOf(DOOR, 2, 1) };
    expect((await roomAt(relay.url, "abc234").join(2, " <b>Zoe\u0308 ")).body).toEqual(ticket);
    await room.publish(snapshotOf(8, { locked: true }));
    expect((await room.join(2, "Another")).body).toEqual(ticket);
    await expectRefusal(room.join(3), "locked");
    expect((await room.inbox(1)).body).toEqual({ seats: [seatFor(2, 2, { name: "<b>Zoë", revision: 7 })], claims: [] });
  });

  test("of joins that come at once, each id gets one seat until the room is full", async () => {
    const { room } = await start();
    await room.publish(snapshotOf(1, { seats: 20 }));
    const answers = await Promise.all(range(0, 59).map((index) => room.join(index >> 1)));
    const seats = answers.flatMap(({ body }) => body.seat ?? []);
    expect(seats.sort((a, b) => a - b)).toEqual(range(1, 20).flatMap((seat) => [seat, seat]));
    await expectRefusal(room.join(99), "full", "20");
  });

  test("with books, a ticket has the cards of the current game", async () => {
    const { room } = await start();
    await room.publish(snapshotOf(1, { bookPages: 3 }, { game: { number: 2 } }));
    expect((await room.join(1)).body.cards).toEqual(cardsOf({ ...DOOR, bookPages: 3 }, 1, 2));
  });

  test("the host renames, removes, gives back and adds seats, but leaves no gap", async () => {
    const { room, ticket } = await opened();
    const setSeats = async (...seats) => (await room.publish(snapshotOf(1), { seats })).body.seats;
    await setSeats(seatFor(1, 1, { removed: true }));
    await expectRefusal(room.join(1), "removed");
    await expectRefusal(room.claim(ticket, 1), "removed");
    expect(await setSeats(seatFor(3, 3), seatFor(2, 2), seatFor(1, "new"), seatFor(5, 5))).toBe(3);
    await expectRefusal(room.claim(ticket, 1), "wrong-token");
    expect((await room.join("new")).body).toMatchObject({ seat: 1, name: "Ada", cards: ticket.cards });
    await setSeats(seatFor(2, 2, { removed: true }), seatFor(3, 2));
    expect((await room.join(2)).body.seat).toBe(3);
  });

  test("neither the room's key nor a token, nor the id that leads to one, is stored", async () => {
    const { relay, room, ticket } = await opened();
    await room.claim(ticket, "claim");
    const stored = readdirSync(relay.folder)
      .map((name) => readFileSync(join(relay.folder, name), "utf8"))
      .join();
    expect([hashOf(KEY), KEY, ticket.token, idOf(1)].map((text) => stored.includes(text))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe("claims", () => {
  test("they wait in order, once each, until the host gives a verdict", async () => {
    const { room, ticket } = await opened();
    const other = (await room.join(2)).body;
    const held = room.inbox(2);
    expect((await room.claim(other, 1, other.cards[1].number)).body).toEqual({ verdict: "pending" });
    expect((await held).body.claims).toEqual([{ key: `2-${idOf(1)}`, seat: 2, card: other.cards[1].id, seenCall: 4 }]);
    await Promise.all([room.claim(ticket, 1), room.claim(ticket, 1)]);
    const { claims } = (await room.inbox(2)).body;
    expect(claims.map(({ seat }) => seat)).toEqual([2, 1]);
    await room.publish(snapshotOf(0), { verdicts: { [claims[0].key]: "win", unknown: "win" } });
    expect([(await room.claim(other, 1)).body, (await room.claim(ticket, 1)).body]).toEqual([
      { verdict: "win" },
      { verdict: "pending" },
    ]);
    expect((await room.inbox(2)).body.claims).toEqual([claims[1]]);
  });

  test("only a seat's token claims its cards", async () => {
    const { room, ticket } = await opened();
    const other = (await room.join(2)).body;
    for (const card of [other.cards[0].id, other.cards[0].number, "nonsense", -1]) {
      await expectRefusal(room.claim(ticket, 1, card), "not-your-card");
    }
    for (const token of [undefined, KEY, hashOf(ticket.token)])
      await expectRefusal(room.claim({ ...ticket, token }, 1), "wrong-token");
  });

  test("new claims and repeats are limited apart, for one seat and one minute", async () => {
    const turnMinute = stopClock();
    const { room, ticket } = await opened({ claimsAMinute: 2, repeatsAMinute: 3 });
    for (const id of [1, 1, 1, 1, 2, 2]) expect((await room.claim(ticket, id)).status).toBe(200);
    await expectRefusal(room.claim(ticket, 1), "too-often", "3 repeats");
    await expectRefusal(room.claim(ticket, 3), "too-often", "2 claims");
    expect((await room.claim((await room.join(2)).body, 1)).status).toBe(200);
    turnMinute();
    expect((await room.claim(ticket, 3)).status).toBe(200);
  });

  test("only a seat's latest are kept", async () => {
    const { room, ticket } = await opened({ claimsAMinute: 50 });
    for (const id of range(1, 40)) await room.claim(ticket, id);
    expect((await room.inbox(1)).body.claims.map(({ key }) => key)).toEqual(range(5, 40).map((id) => `1-${idOf(id)}`));
  });
});

describe("the host", () => {
  test("a room is made only by a whole publication, which brings its seats", async () => {
    const { room } = await start();
    await expectRefusal(room.publish(snapshotOf(1), { isWhole: false }), "no-such-room");
    await expectRefusal(room.inbox(), "no-such-room");
    await expectRefusal(room.upload("plan", "1"), "no-such-room");
    const { body } = await room.publish(snapshotOf(5), { seats: [seatFor(1, 1)] });
    expect(body).toEqual({ revision: 5, seats: 1, files: {}, addresses: [] });
    expect([(await room.join(2)).body.seat, (await room.join(1)).body.seat]).toEqual([2, 1]);
  });

  test("only the room's key opens the host's routes", async () => {
    const { relay, room, ticket } = await opened();
    for (const key of ["", "too short", "k".repeat(201), ticket.token, hashOf(KEY)]) {
      const other = roomAt(relay.url, "ABC234", key);
      for (const answer of [other.publish(snapshotOf(9)), other.inbox(), other.upload("plan", "1")])
        await expectRefusal(answer, "wrong-key");
    }
    expect((await room.show()).body.revision).toBe(1);
  });

  test("of two hosts who choose one code at once, one gets it", async () => {
    const { relay } = await start();
    const answers = await Promise.all(
      [1, 2].map((host) => roomAt(relay.url, "ABC234", idOf(host)).publish(snapshotOf(1))),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
  });

  test("a server's host key is needed to open a room, and for nothing else", async () => {
    const { relay, room } = await start({}, { hostKey: "clé 100%" });
    expect(await (await fetch(`${relay.url}api/live`)).json()).toEqual({ version: 1, needsKey: true });
    for (const headers of [{}, { "X-Host-Key": "%zz" }])
      await expectRefusal(room.publish(snapshotOf(1), {}, headers), "host-key-needed");
    await room.publish(snapshotOf(1), {}, { "X-Host-Key": encodeURIComponent("clé 100%") });
    expect((await room.publish(snapshotOf(2))).body.revision).toBe(2);
  });

  test("an address that has tried too many host keys learns nothing from the next", async () => {
    const { room } = await start({ keyTriesAMinute: 2 }, { hostKey: "right" });
    const withKey = (key) => room.publish(snapshotOf(1), {}, { "X-Host-Key": key });
    for (const key of ["a", "b"]) await expectRefusal(withKey(key), "host-key-needed");
    for (const key of ["c", "right"]) await expectRefusal(withKey(key), "too-often");
  });

  test("a higher term shuts out the earlier host, even one whose request is held", async () => {
    const { room } = await opened({ holdMs: 3_600_000 });
    const held = room.inbox(1);
    await room.show();
    await room.publish(snapshotOf(1), { term: 3 });
    for (const answer of [held, room.inbox(0, 2), room.publish(snapshotOf(9), { seats: [seatFor(2, 2)] })]) {
      await expectRefusal(answer, "taken-over");
      expect((await answer).body.term).toBe(3);
    }
    expect((await room.publish(snapshotOf(1), { term: 3 })).body).toMatchObject({ revision: 1, seats: 1 });
  });

  test("an empty inbox is answered in the end", async () => {
    const { room } = await opened({ holdMs: 1 });
    expect((await room.inbox(1)).body).toEqual({ seats: [], claims: [] });
  });

  test("the network's addresses go only to a host on this computer", async () => {
    const { room } = await start({}, { addresses: () => ["http://192.0.2.7/"] });
    expect((await room.publish(snapshotOf(1))).body.addresses).toEqual(["http://192.0.2.7/"]);
    expect((await room.publish(snapshotOf(1), {}, { "X-Forwarded-Proto": "https" })).body.addresses).toEqual([]);
  });

  test("rooms, their files and a host's requests are limited", async () => {
    stopClock();
    const { relay, room } = await opened({ rooms: 1, storedBytes: 5, hostRequestsAMinute: 2 });
    await expectRefusal(roomAt(relay.url, "OTHER2").publish(snapshotOf(1)), "too-many-rooms", "1");
    await expectRefusal(room.upload("plan", "123456"), "too-large", "5 bytes in all");
    await room.inbox();
    await expectRefusal(room.inbox(), "too-often", "2 requests");
  });

  test("a file comes back as it was sent, and may be cached for good under its hash", async () => {
    const { room } = await opened();
    await expectRefusal(room.ask("GET", "/files/plan"), "no-such-file");
    for (const text of ['{ "title": "Łódź" }', "[ 2 ]"]) {
      const [digest, tag] = [digestOf(text), `"${digestOf(text)}"`];
      expect((await room.upload("plan", text)).body).toEqual({});
      expect((await room.publish(snapshotOf(1))).body.files).toEqual({ plan: digest });
      expect(await room.ask("GET", `/files/plan?v=${digest}`)).toMatchObject({
        text,
        headers: { etag: tag, "cache-control": "max-age=31536000, immutable" },
      });
      expect(await room.ask("GET", "/files/plan?v=old")).toMatchObject({
        text,
        headers: { "cache-control": "no-cache" },
      });
      expect((await room.ask("GET", "/files/plan", undefined, undefined, { "If-None-Match": `W/${tag}` })).status).toBe(
        304,
      );
    }
  });

  test("a long evening's log stays short, and a restart loses nothing of it", async () => {
    const { relay, room, ticket } = await opened();
    for (const id of [1, 2]) await room.claim(ticket, id);
    const more = { padding: "x".repeat(100_000) };
    for (const revision of range(2, 30))
      await room.publish(snapshotOf(revision, {}, more), { term: 2, verdicts: { [`1-${idOf(1)}`]: "win" } });
    const inbox = (await room.inbox(0, 2)).body;
    await relay.restart();
    expect(statSync(join(relay.folder, "ABC234.log")).size).toBeLessThan(700_000);
    expect([(await room.inbox(0, 2)).body, (await room.show()).body]).toEqual([inbox, snapshotOf(30, {}, more)]);
    expect([(await room.claim(ticket, 1)).body.verdict, (await room.inbox()).status]).toEqual(["win", 409]);
  });
});

describe("streams", () => {
  test("the first snapshot comes at once, and then each newer one, as it was sent", async () => {
    const { room } = await opened();
    const stream = await room.listen();
    expect(stream.response.headers).toMatchObject({ "content-type": "text/event-stream", "x-accel-buffering": "no" });
    const third = { title: "a\n\ndata: b", ...snapshotOf(3, { unknown: 1 }) };
    for (const snapshot of [third, snapshotOf(3), snapshotOf(2)]) await room.publish(snapshot);
    expect((await room.show()).text).toBe(JSON.stringify(third));
    await room.publish(snapshotOf(4));
    await expect.poll(() => stream.snapshots).toEqual([snapshotOf(1), third, snapshotOf(4)]);
  });

  test("the heartbeat says whether the host has been heard from", async () => {
    const turnMinute = stopClock();
    const { room } = await opened({ heartbeatMs: 5 });
    const { comments } = await room.listen();
    await expect.poll(() => comments.at(-1)).toBe(": here");
    turnMinute();
    await expect.poll(() => comments.at(-1)).toBe(": away");
    await room.inbox();
    await expect.poll(() => comments.at(-1)).toBe(": here");
  });

  test("one that does not read is dropped, which frees its place and harms no other", async () => {
    const { room } = await opened({ streams: 2 });
    const reader = await room.listen();
    const [stuck] = await once(get(`${room.url}/events`, { agent: false }), "response");
    onTestFinished(() => void stuck.destroy());
    await expectRefusal(room.ask("GET", "/events"), "too-often", "2 listeners");
    let revision = 1;
    while ((await room.ask("HEAD", "/events")).status === 429 && revision < 200) {
      await room.publish(snapshotOf(++revision, {}, { padding: "x".repeat(1_000_000) }));
      await expect.poll(() => reader.snapshots.length, { interval: 5 }).toBe(revision);
    }
    expect([revision < 200, reader.isOver]).toEqual([true, false]);
  });

  test("one that is closed frees its place", async () => {
    const { room } = await opened({ streams: 1 });
    (await room.listen()).response.destroy();
    await expect.poll(async () => (await room.ask("HEAD", "/events")).status).toBe(200);
  });

  test("after 24 hours a room is gone, for its streams and a held request too", async () => {
    const { room } = await opened({ heartbeatMs: 5, holdMs: 3_600_000 });
    const [held, stream] = [room.inbox(1), await room.listen()];
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + 24 * 3_600_000);
    await expectRefusal(held, "no-such-room");
    await expect.poll(() => stream.isOver).toBe(true);
  });
});

describe("bad requests", () => {
  test("what is malformed is named, and changes nothing", async () => {
    const { relay, room, ticket } = await opened();
    const deep = `{"term":1,"isWhole":true,"seats":[],"verdicts":{},"snapshot":${JSON.stringify(snapshotOf(2)).replace("[]", "[".repeat(1e5) + "]".repeat(1e5))}}`;
    for (const [answer, words] of [
      [room.ask("POST", "/seats", "{"), "not JSON"],
      [room.ask("POST", "/seats", Buffer.from(`{"id":"${idOf(2)}","name":"\xff"}`, "latin1")), "UTF-8"],
      [room.ask("POST", "/seats", "null"), "body"],
      [room.ask("POST", "/seats", { id: "short", name: "Ada" }), "id"],
      [room.join(2, " "), "24"],
      [room.join(2, "x".repeat(25)), "24"],
      [room.ask("POST", "/claims", { id: idOf(1), card: 101, seenCall: -1 }, ticket.token), "seenCall"],
      [room.publish(snapshotOf(2, { seats: 2001 })), "door.seats"],
      [room.publish(snapshotOf(2, { set: "" })), "door"],
      [room.ask("PUT", "", deep, KEY), "nested"],
      [room.upload("plan", "<html>"), "not JSON"],
      [room.inbox("x"), "seats"],
      [roomAt(relay.url, "%zz..%2f").show(), "code"],
    ]) {
      await expectRefusal(answer, "malformed", words);
    }
    expect((await room.publish(snapshotOf(0))).body).toMatchObject({ revision: 1, seats: 1, files: {} });
  });

  test("what is too large is refused, whether or not its length is declared", async () => {
    const { room } = await opened();
    const text = (size) => JSON.stringify({ id: idOf(2), name: "Ada" }).padEnd(size);
    await expectRefusal(room.ask("POST", "/seats", text(4097)), "too-large", "4,096");
    await expectRefusal(room.ask("POST", "/claims", new Blob([text(4097)]).stream()), "too-large", "4,096");
    await expectRefusal(room.ask("PUT", "", text(2 ** 21 + 1), KEY), "too-large", "2,097,152");
    await expectRefusal(room.upload("pictures", text(10 * 2 ** 20 + 1)), "too-large", "10,485,760");
    expect((await room.ask("POST", "/seats", text(4096))).body.seat).toBe(2);
  });

  test("the relay answers under its own path alone", async () => {
    const { relay, room } = await opened({}, { basePath: "/games", site: (_, response) => response.end("site") });
    const textAt = async (path) => (await fetch(new URL(path, relay.url))).text();
    expect(await Promise.all(["api/live", "api/live/?a", "api/lively", "/api/live"].map(textAt))).toEqual([
      '{"version":1}',
      '{"version":1}',
      "site",
      "site",
    ]);
    for (const [method, path] of [
      ["DELETE", ""],
      ["GET", "/seats"],
      ["GET", "/files/log"],
    ])
      await expectRefusal(room.ask(method, path), "no-such-route");
  });

  test("wrong codes are slowed by address, while the hall at that address plays on", async () => {
    const turnMinute = stopClock();
    const { relay, room } = await opened({ guessesAMinute: 2, guessDelayMs: 1 }, { proxies: 1 });
    const from = (address) => ({ "X-Forwarded-For": address });
    const guess = (code, address = "192.0.2.1") => roomAt(relay.url, code).show(from(address));
    for (const code of ["WRONG1", "WRONG1", "WRONG2", "WRONG1"]) await expectRefusal(guess(code), "no-such-room");
    await expectRefusal(guess("WRONG3", "192.0.2.9, 192.0.2.1"), "too-often");
    await expectRefusal(guess("WRONG3", "192.0.2.2"), "no-such-room");
    expect((await room.ask("POST", "/seats", { id: idOf(2), name: "Ada" }, undefined, from("192.0.2.1"))).status).toBe(
      200,
    );
    await expectRefusal(
      roomAt(relay.url, "LOST23").publish(snapshotOf(1), { isWhole: false }, from("192.0.2.1")),
      "no-such-room",
    );
    turnMinute();
    await expectRefusal(guess("WRONG3"), "no-such-room");
  });

  test("those who have the code, a token or the key are never kept waiting", async () => {
    stopClock();
    const { relay, room, ticket } = await opened({ guessesAMinute: 2, guessDelayMs: 3_600_000 }, { proxies: 1 });
    await room.show({ "X-Forwarded-For": "192.0.2.0" });
    for (const [index, bearer] of [undefined, ticket.token, KEY].entries()) {
      const headers = { "X-Forwarded-For": `192.0.2.${index}` };
      for (const code of ["WRONG1", "WRONG2"]) await roomAt(relay.url, code).show(headers);
      expect((await room.ask("GET", "", undefined, bearer, headers)).status).toBe(200);
    }
  });
});

test.runIf(hasRedis)("two relays on one Redis are one room, and say so while Redis is down", async () => {
  const redis = await startRedis();
  onTestFinished(redis.close);
  const failures = [];
  const options = { openStore: () => openRedisStore(redis.url), onFailure: (error) => failures.push(error) };
  const { room: here, ticket } = await opened({ holdMs: 3_600_000, heartbeatMs: 3_600_000 }, options);
  const { room: there } = await start({ heartbeatMs: 5 }, options);
  const [held, near, far] = [here.inbox(1), await here.listen(), await there.listen()];
  await there.claim(ticket, 1);
  expect((await held).body.claims).toMatchObject([{ seat: 1 }]);
  await expect.poll(() => far.comments.at(-1)).toBe(": here");

  await redis.kill();
  await expectRefusal(there.claim(ticket, 2), "store-unavailable");
  expect(failures).toHaveLength(1);
  await expect.poll(() => far.comments.at(-1)).toBe(": away");
  await redis.start();
  await expect.poll(async () => (await there.publish(snapshotOf(2))).status).toBe(200);
  await expect.poll(() => near.snapshots).toEqual([snapshotOf(1), snapshotOf(2)]);
});
