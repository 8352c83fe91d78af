import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { parseRoomLink } from "@fairdraw/core/live";
import { expect, onTestFinished, test } from "vitest";
import { CALLS } from "../../../test/bingo.ts";
import { scratch, startFairdraw } from "../../../test/command.ts";
import { callsToWin, relayForTest, roomAt, soon } from "../../../test/live.ts";

const notesOf = (code) => scratch(`fairdraw/hosted-rooms/${code}.json`);

function startHost(flags, options = {}) {
  const host = startFairdraw(`bingo ${flags}`, options);
  let notices = "";
  host.child.stderr.on("data", (chunk) => {
    notices += chunk;
  });
  const type = (line) => host.child.stdin.write(`${line}\n`);
  const lineLike = async (pattern) => {
    for (let line = await host.nextLine(); line !== undefined; line = await host.nextLine())
      if (pattern.test(line)) return line;
    throw new Error(`No line like ${pattern}. ${notices}`);
  };
  return {
    ...host,
    type,
    lineLike,
    notices: () => notices,
    code: async () => (await lineLike(/^Room: /)).slice(6),
    answer: (line, pattern) => type(line) && lineLike(pattern),
    leave: () => host.child.stdin.end() && host.ended,
  };
}

test("phones join, follow and claim with no line typed, and a host that was killed takes the room up again", async () => {
  const [relay, file] = [await relayForTest({ addresses: () => ["http://192.0.2.7:7590/"] }), scratch("night.json")];
  const host = startHost(`--live ${relay.url} --set FALL26 --seed friday --prize 10 --save ${file}`);
  const [, code] = /^Room: (\w{6})$/.exec(await host.nextLine());
  expect(await host.nextLine()).toMatch(`Join: http://192.0.2.7:7590/play/#`);
  expect(await host.nextLine()).toMatch(`Projector: http://192.0.2.7:7590/bingo/projector/#`);
  const room = roomAt(relay, code);
  const ann = await room.join("Ann");
  await soon(host.notices).toMatch(/not sealed[\s\S]*Joined. Seat 1: Ann, card \d+\n/);

  host.type("call\ncall");
  await soon(async () => (await room.snapshot()).calls).toEqual(CALLS.slice(0, 2));
  const stream = (await fetch(`${room.path}/events`)).body.pipeThrough(new TextDecoderStream());
  let events = "";
  for await (const piece of stream) {
    events += piece;
    if (/data: .*\n/.test(events)) break;
  }
  expect(JSON.parse(/data: (.*)/.exec(events)[1]).calls).toEqual(CALLS.slice(0, 2));
  expect(await ann.claim()).toBe("no-win");
  expect(host.notices()).not.toMatch("claim");

  host.child.kill("SIGKILL");
  await host.ended;
  if (process.platform !== "win32") expect(statSync(notesOf(code)).mode & 0o777).toBe(0o600);
  expect(readFileSync(file, "utf8")).not.toContain(JSON.parse(readFileSync(notesOf(code), "utf8")).key);

  const resumed = startHost(`--resume ${file}`);
  expect(await resumed.code()).toBe(code);
  const needed = callsToWin(ann.cards[0]);
  resumed.type("call\n".repeat(needed - 2).trim());
  await soon(async () => (await room.snapshot()).calls).toHaveLength(needed);
  expect(await ann.claim()).toBe("win");
  await soon(resumed.notices).toMatch(`A true claim from Ann, card ${ann.cards[0].id}. `);

  // The wait for ties ends with its host.
  resumed.child.kill("SIGTERM");
  await resumed.ended;
  const last = startHost(`--resume ${file} --live ${relay.url}`);
  expect(await last.answer("accept", /^Win/)).toBe(`Win 1 (Any line): Ann, card ${ann.cards[0].id}, $10.00`);
  last.type("end");
  expect((await last.ended).status).toBe(0);
  expect(await room.snapshot()).toMatchObject({ over: true, closed: false, game: { seed: "friday" } });
});

test("the host goes live later, and manages the seats and the room by lines", async () => {
  const relay = await relayForTest({ hostKey: "sesame" });
  const host = startHost("--each 2", { env: { ...process.env, FAIRDRAW_HOST_KEY: "sesame" } });
  host.type(`lock\nlive ${relay.url}`);
  const code = await host.code();
  const room = roomAt(relay, code);
  const ann = await room.join("Ann");
  await soon(host.notices).toMatch(/no live room[\s\S]*No other device[\s\S]*Seat 1: Ann, cards 1-2\n/);
  host.type("call");
  await soon(async () => (await room.snapshot()).seatsOpen).toBe(false);
  await room.join("Bo");
  await soon(host.notices).toMatch("Seat 2: Bo, cards 3-4, waits for the next game");
  expect(await host.answer("let-in", /^Everyone/)).toBe("Everyone is in: 2 players.");
  expect(await host.answer("rename 2 Bo Li", /^Seat/)).toBe("Seat 2: Bo Li, cards 3-4");
  expect(await host.answer("remove-player 2", /^Seat/)).toBe("Seat 2: Bo Li, cards 3-4, removed");
  expect(await host.answer("players", /player/)).toBe("1 player.");

  const { seat } = parseRoomLink(await host.answer("give-back 1", /^http/));
  expect((await room.join(seat.name, seat.id)).cards).toEqual(ann.cards);
  expect(await ann.claim()).toBe("wrong-token");

  host.type("rename 3 Cy\ndaubing always\nturn-down\nlock\ndaubing hints\nnames on");
  await soon(room.snapshot).toMatchObject({ door: { locked: true }, daubing: "hints", removed: [2] });
  expect(host.notices()).toMatch(/seat's number[\s\S]*give hand, hints or auto[\s\S]*No claim from a phone/);

  await relay.stop();
  await host.answer("call\ncall", /^3\. /);
  await soon(host.notices).toMatch("cannot be reached");
  await relay.restart();
  await soon(host.notices).toMatch("The server is back");
  await soon(async () => (await room.snapshot()).calls).toHaveLength(3);

  host.type("close-room");
  const { stderr } = await host.leave();
  expect(stderr.match(/cannot be reached|is back|is closed/g)).toEqual(["cannot be reached", "is back", "is closed"]);
  expect([(await room.snapshot()).closed, existsSync(notesOf(code))]).toEqual([true, false]);
});

test("no relay, or a refusal, exits 2 and writes nothing", async () => {
  const [relay, file] = [await relayForTest({ hostKey: "sesame" }), scratch("old.json")];
  writeFileSync(file, "old");
  const refusals = [
    [`--live ${relay.url}elsewhere/`, "fairdraw web --host 0.0.0.0"],
    [`--live ${relay.url} --host-key wrong --save ${file} --force`, "host key"],
  ];
  for (const [flags, cure] of refusals) {
    const host = startHost(flags);
    expect([await host.nextLine(), await host.ended]).toEqual([
      undefined,
      { status: 2, stderr: expect.stringContaining(cure) },
    ]);
  }
  expect([readdirSync(scratch("")), readFileSync(file, "utf8")]).toEqual([["old.json"], "old"]);
});

test("a resumed room moves to another server, outlasts one that hangs, and clears the notes of old ones", async () => {
  const [first, second, file] = [await relayForTest(), await relayForTest(), scratch("night.json")];
  mkdirSync(scratch("fairdraw/hosted-rooms"), { recursive: true });
  writeFileSync(notesOf("ABC234"), "{}");
  utimesSync(notesOf("ABC234"), 0, 0);
  const host = startHost(`--live ${first.url} --list animals --size 3 --cage --save ${file}`);
  const code = await host.code();
  host.type("call #1");
  await host.leave();
  expect([(await roomAt(first, code).snapshot()).calls, existsSync(notesOf("ABC234"))]).toEqual([[1], false]);

  const moved = startHost(`--resume ${file} --live ${second.url}`);
  expect(await moved.code()).toBe(code);
  expect((await roomAt(second, code).snapshot()).calls).toEqual([1]);
  await second.stop();
  const silent = createServer(() => {}).listen(second.port, "127.0.0.1");
  onTestFinished(() => void silent.close().closeAllConnections());
  await moved.answer("call #2", /^2\. /);
  expect((await moved.leave()).status).toBe(0);
});
