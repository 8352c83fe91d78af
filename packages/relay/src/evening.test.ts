import { rmSync } from "node:fs";
import { Caller, SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import { bingoCalls, checkCard } from "@fairdraw/core/bingo/cards";
import { BingoEvening } from "@fairdraw/core/bingo/evening";
import { LiveHost, LivePlayer, parseRoomLink, playLink, seatNotesSchema, tellClaim } from "@fairdraw/core/live";
import { callerRecord, resumeEvening } from "@fairdraw/core/records";
import { ENGLISH } from "@fairdraw/core/room-words";
import { expect, onTestFinished, test } from "vitest";
import { startRelay } from "../test/start-relay.ts";

// Core's hosts and phones, against a real relay.

const SEEDS = ["a", "b"].map((letter) => letter.repeat(64));
const GAMES = [1, 2].map(() => ({ stages: [{ pattern: "line", prize: { cents: 1000 } }] }));
const PICTURE = "data:image/png;base64,iVBORw0KGgoAAAA=";
const soon = (read) => expect.poll(read, { timeout: 15_000, interval: 10 });

/** Pauses between tries are cut short. Time limits, which are whole seconds from three on, are not. */
const clock = {
  now: Date.now,
  after: (wait, run) => SYSTEM_CLOCK.after(wait >= 3000 && wait % 1000 === 0 ? wait : wait / 50, run),
};

/** A device's network, which can be cut, and which notes all that passes. */
function network(traffic) {
  let line = new AbortController();
  return {
    clock,
    cut: () => line.abort(),
    mend() {
      line = new AbortController();
    },
    async fetch(url, init) {
      const response = await fetch(url, { ...init, signal: AbortSignal.any([init.signal, line.signal]) });
      traffic.push(`${url} ${JSON.stringify(init.headers)} ${init.body}`);
      const note = (piece, out) => {
        traffic.push(Buffer.from(piece).toString());
        out.enqueue(piece);
      };
      return new Response(response.body.pipeThrough(new TransformStream({ transform: note })), response);
    },
  };
}

async function goLive(choices = {}, { seed, hostKey, given = hostKey } = {}) {
  const [relay, traffic, hall] = [await startRelay({ hostKey }), [], {}];
  onTestFinished(relay.close);
  const save = async (...saved) => Object.assign(hall, { record: JSON.stringify(callerRecord(...saved)) }) && null;
  const world = { clock: SYSTEM_CLOCK, asks: false, doublePressMs: 0, save };
  const hostWorld = { ...network(traffic), keep: (_, notes) => Object.assign(hall, { notes }) };
  const ledger = { earlierCards: false, handOuts: [] };
  return Object.assign(hall, {
    relay,
    traffic,
    hostWorld,
    caller: new Caller(
      new BingoEvening({ set: "FALL26", games: GAMES, ...choices }, { seed, savedSeeds: SEEDS, ledger }),
      world,
    ),
    async open() {
      hall.host = await LiveHost.open(hall.caller, hostWorld, { site: relay.url, hostKey: given });
      onTestFinished(() => hall.host.stop());
      return hall;
    },
    resume() {
      const record = JSON.parse(hall.record);
      hall.caller = new Caller(resumeEvening(record), world, record.host);
      hall.host = new LiveHost(hall.caller, hostWorld, hall.notes);
    },
    async act(...actions) {
      for (const action of actions) await hall.caller.dispatch(typeof action === "string" ? { type: action } : action);
    },
    /** A phone that has the room on its screen and, given a name, a seat that the host knows of. */
    async phone(name) {
      const phone = {
        ...network(traffic),
        notes: null,
        keep: (notes) => Object.assign(phone, { notes: JSON.stringify(notes) }),
      };
      phone.now = () => phone.player.snapshot();
      phone.told = () => phone.now().claim && tellClaim(phone.now().claim, ENGLISH);
      phone.reload = () => {
        phone.player?.stop();
        phone.player = new LivePlayer(
          relay.url,
          hall.notes.code,
          phone,
          phone.notes && seatNotesSchema.parse(JSON.parse(phone.notes)),
        );
        phone.player.start();
      };
      phone.reload();
      onTestFinished(() => phone.player.stop());
      await soon(() => phone.now().state).toBe("live");
      if (!name) return phone;
      await phone.player.join(name);
      await soon(() => hall.caller.snapshot().ledger.handOuts[0].seats.at(-1)?.name).toBe(name);
      return phone;
    },
    async callUntilWon(...phones) {
      const wins = (phone) => {
        const { game, stage } = hall.caller.snapshot().view;
        return checkCard(phone.now().cards[0].card, stage.pattern, game.calls).wins;
      };
      while (!phones.every(wins)) await hall.act("call");
      await hall.reaches(...phones);
    },
    async reaches(...phones) {
      for (const phone of phones)
        await soon(() => phone.now().room.calls.length).toBe(hall.caller.snapshot().calls.length);
    },
  });
}

test("a game is played through a dead spot, a reload and a restart, and the server learns no seed or ball early", async () => {
  const hall = await (await goLive()).open();
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo")];
  await hall.act({ type: "word", word: "owl" }, "call");
  await hall.reaches(ann, bo);
  const late = await hall.phone("Cy");
  expect([ann, bo, late].map((phone) => [phone.now().cards[0].card.number, phone.now().seat.state])).toEqual([
    [1, "playing"],
    [2, "playing"],
    [3, "late"],
  ]);
  ann.player.claim();
  await soon(ann.told).toContain("Not yet");

  const item = bo.now().cards[0].card.rows[0][0];
  bo.player.daub(2, item);
  bo.cut();
  await hall.act(...Array(10).fill("call"));
  await soon(() => bo.now().state).toBe("behind");
  bo.reload();
  expect([bo.now().cards[0].marked, bo.now().room.calls.length]).toEqual([[item], 1]);
  bo.mend();
  await hall.callUntilWon(ann, bo);

  await hall.relay.stop();
  await soon(() => hall.host.snapshot().state).toBe("behind");
  await expect(hall.host.giveBack(1), "and Ann keeps her seat").rejects.toThrow("cannot be reached");
  for (const { player } of [ann, bo]) player.claim();
  ann.reload();
  await hall.relay.restart();
  for (const phone of [ann, bo]) await soon(phone.told).toContain("Bingo!");

  const { calls } = bingoCalls(SEEDS[0], { word: "owl" });
  const [made, heard] = [hall.caller.snapshot().calls.length, hall.traffic.join("\n")];
  const lists = [...heard.matchAll(/\[\d+(,\d+)*\]/g)].map(([list]) => JSON.parse(list));
  expect(new Set(lists.flat()), "every number in any list").toEqual(new Set(calls.slice(0, made)));

  await hall.act("accept-claims");
  await soon(ann.told).toBe("You have won $5.00, in a tie!");
  expect(ann.now().room.view.stage.wins.map(({ name }) => name)).toEqual(["", ""]);
  hall.host.set({ showsNames: true });
  await soon(() =>
    late
      .now()
      .room.view.stage.wins.map(({ name }) => name)
      .toSorted(),
  ).toEqual(["Ann", "Bo"]);

  expect(hall.traffic.join()).not.toContain(SEEDS[0]);

  bo.cut();
  await hall.act("end", "next-game");
  await hall.host.settle();
  bo.mend();
  for (const [phone, finding] of [
    [ann, "fair"],
    [bo, "fair"],
    [late, "came-late"],
  ])
    await soon(() => phone.now().draw?.finding).toBe(finding);
  await soon(() => [late.now().seat.state, bo.now().cards[0].marked]).toEqual(["playing", []]);
  expect(hall.traffic.join("\n")).not.toContain(SEEDS[1]);
});

test("a tab that has slept through a game takes on the other tab's seat and marks, even with no network", async () => {
  const hall = await (await goLive()).open();
  const [ann, tab] = [await hall.phone("Ann"), await hall.phone()];
  tab.player.stop();
  tab.cut();
  await hall.act("call", "end", "next-game");
  await soon(() => ann.now().room.view.game.number).toBe(2);
  const [item] = ann.now().cards[0].card.rows[0];
  ann.player.daub(1, item);
  tab.player.adopt(JSON.parse(ann.notes));
  tab.player.start();
  await soon(() => tab.now().state).toBe("behind");
  expect([tab.now().cards[0].marked, tab.notes]).toEqual([[item], ann.notes]);
});

test("a room that the store has lost comes back with its seats, and the next player gets new cards", async () => {
  const hall = await (await goLive()).open();
  const ann = await hall.phone("Ann");
  await hall.relay.stop();
  rmSync(hall.relay.folder, { recursive: true });
  await hall.act("call");
  await hall.relay.restart();
  await hall.reaches(ann);
  ann.player.claim();
  await soon(ann.told).toContain("Not yet");
  await hall.act("undo");
  await soon(ann.told).toBeNull();
  expect((await hall.phone("Bo")).now().cards[0].card.number).toBe(2);
});

test("the host renames, gives back, removes, locks and closes", async () => {
  const hall = await (await goLive()).open();
  const [ann, bo, spare] = [await hall.phone("Ann"), await hall.phone("Bo"), await hall.phone()];
  await hall.callUntilWon(ann);
  hall.host.set({ locked: true, daubing: "hints" });
  await hall.host.rename(1, " Ann  B ");
  await hall.host.remove(2);
  const link = parseRoomLink(playLink(hall.relay.url, await hall.host.giveBack(1)));
  await expect(spare.player.join("Di")).rejects.toThrow("locked");
  await soon(() => [bo.now().seat.state, ann.now().cards[0].hinted.length > 3]).toEqual(["removed", true]);
  await hall.reaches(spare);
  await spare.player.takeBack(link.seat);
  expect(spare.now()).toMatchObject({ seat: { name: "Ann B" }, cards: [{ marked: ann.now().cards[0].hinted }] });
  for (const { player } of [ann, spare]) player.claim();
  await soon(() => [ann.now().seat.state, hall.caller.snapshot().phoneClaims.map(({ holder }) => holder)]).toEqual([
    "lost",
    ["Ann B"],
  ]);
  await soon(() => spare.now().room.snapshot.claimed).toHaveLength(1);
  await hall.act("dismiss-claims");
  await soon(spare.told).toContain("does not stand");
  await hall.host.close();
  await soon(() => [spare.now().room.snapshot.closed, hall.notes]).toEqual([true, null]);
});

test("a second host with the key shuts the first out, and hears what came meanwhile", async () => {
  const hall = await (await goLive()).open();
  const [ann, first] = [await hall.phone("Ann"), hall.host];
  await hall.callUntilWon(ann);
  hall.resume();
  await soon(() => first.snapshot()).toMatchObject({ state: "ended", problem: expect.stringContaining("another tab") });
  hall.host.stop();
  ann.player.claim();
  await soon(ann.told).toContain("has arrived");
  hall.resume();
  await soon(ann.told).toContain("Bingo!");
});

test("a finished evening takes its room up while the relay has it, and does not put it back afterwards", async () => {
  const hall = await (await goLive()).open();
  await hall.act("end", "next-game", "end");
  hall.host.stop();
  hall.resume();
  await soon(() => hall.host.snapshot().state).toBe("live");
  hall.host.stop();
  await hall.relay.stop();
  rmSync(hall.relay.folder, { recursive: true });
  const { code } = hall.notes;
  hall.resume();
  await hall.relay.restart();
  await soon(() => hall.host.snapshot()).toMatchObject({ state: "ended", problem: null });
  expect([hall.notes, (await fetch(`${hall.relay.url}api/live/rooms/${code}`)).status]).toEqual([null, 404]);
});

test("closing says so if the phones could not be told", async () => {
  const hall = await (await goLive()).open();
  await hall.relay.stop();
  await hall.host.close();
  expect([hall.host.snapshot().problem, hall.notes]).toEqual([expect.stringContaining("were not told"), null]);
});

test("clues go out without their answers, pictures apart from the plan, and a typed seed not at all", async () => {
  const items = [..."abcdefghi"].map((letter) => ({
    text: `answer ${letter}`,
    clues: [`clue ${letter}`],
    picture: PICTURE,
  }));
  const hall = await (await goLive({ list: { items, size: 3 } }, { seed: "a typed seed" })).open();
  const ann = await hall.phone("Ann");
  await hall.act("call", "call", "reveal");
  const { calls } = hall.caller.snapshot();
  const shown = ({ face, answer, isHidden }) => [face.text, answer?.text, answer?.picture, isHidden];
  await soon(() => ann.now().room.calls.map(shown)).toEqual(calls.map(shown));
  expect(ann.now().room.snapshot).toMatchObject({
    calls: [calls[1].item],
    game: { order: [0, calls[1].item], seal: null },
  });
  expect(new Set(hall.traffic.join().match(/clue \w/g))).toEqual(new Set(calls.map(({ cue }) => cue)));
  expect([ann.now().draw.finding, ann.notes.includes(PICTURE)]).toEqual(["not-sealed", false]);
  await hall.act("end");
  await soon(() => ann.now().room.view.game.over).toBe(true);
  expect(hall.traffic.join()).not.toContain("a typed seed");
});

test("going live is refused with the cure, and changes nothing", async () => {
  const hall = await goLive({ set: null }, { hostKey: "the right key", given: "another" });
  const before = hall.caller.saved();
  await expect(hall.open()).rejects.toMatchObject({ field: "hostKey", message: expect.stringContaining("host key") });
  await hall.relay.stop();
  await expect(hall.open()).rejects.toThrow("fairdraw web");
  expect(hall.caller.saved()).toEqual(before);
});

test("a share of the takings follows the sales on a phone, which need not fetch the plan again", async () => {
  const games = [50, 10].map((percent) => ({ stages: [{ pattern: "line", prize: { cents: 0, percent } }] }));
  const hall = await (await goLive({ games })).open();
  const ann = await hall.phone("Ann");
  const prizes = () => ann.now().room.view.settings.games.map(({ stages }) => stages[0].prize.cents);
  const { files } = ann.now().room.snapshot;
  await hall.act({ type: "accounts", changes: { price: "3" } });
  await soon(prizes).toEqual([150, 30]);
  await hall.phone("Bo");
  await soon(() => ann.now().room.view.stage.prize.cents).toBe(300);
  expect(ann.now().room.snapshot.files).toEqual(files);
});
