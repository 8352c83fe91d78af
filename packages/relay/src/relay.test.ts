import { expect, onTestFinished, test } from "vitest";
import { roomAt, snapshotOf } from "../test/client.ts";
import { startRelay } from "../test/start-relay.ts";

test("a room is opened, joined, heard and claimed in, and outlasts a restart", async () => {
  const relay = await startRelay();
  onTestFinished(relay.close);
  const room = roomAt(relay.url);
  expect((await room.publish(snapshotOf(1))).body).toEqual({ revision: 1, seats: 0, files: {}, addresses: [] });
  const stream = await room.listen();
  const held = room.inbox();
  const ticket = (await room.join(1)).body;
  expect((await held).body.seats).toMatchObject([{ number: 1, revision: 1 }]);
  expect((await room.claim(ticket, 1)).body).toEqual({ verdict: "pending" });
  expect((await room.upload("plan", "[1]")).body).toEqual({});
  const [{ key }] = (await room.inbox(1)).body.claims;
  await room.publish(snapshotOf(2), { verdicts: { [key]: "win" } });
  await expect.poll(() => stream.snapshots).toEqual([snapshotOf(1), snapshotOf(2)]);
  await relay.restart();
  expect((await room.claim(ticket, 1)).body).toEqual({ verdict: "win" });
  expect((await room.ask("GET", "/files/plan")).text).toBe("[1]");
});
