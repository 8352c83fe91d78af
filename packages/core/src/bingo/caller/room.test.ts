import { describe, expect, test } from "vitest";
import { idOf, rowOf, SET } from "../../../test/bingo-night.ts";
import { calling, settingUp } from "../../../test/caller.ts";
import { range } from "../../base/index.ts";
import {
  drawProof,
  parseProofLink,
  proofLink,
  readRecord,
  resumeEvening,
  verifyProof,
  verifyRecord,
} from "../../records/index.ts";
import { say } from "../../words/index.ts";
import { nextFree, withoutSeatNames } from "../evening/index.ts";
import { nightAfter } from "./index.ts";

const GO_LIVE = { type: "hand-out", order: { to: "room", code: "ABC234" } };
const paper = (count) => ({ type: "hand-out", order: { to: "paper", count, layout: null } });
const seat = (number, wasInTime = false) => ({ number, name: `Player ${number}`, hash: "0".repeat(32), wasInTime });
const join = (host, ...seats) => host.caller.hear({ seats, claims: [] });
const notesOf = (host) => verifyRecord(readRecord(host.world.file)).notes ?? [];

/** A live evening on a new set, in which seat N holds card N. */
async function live(changes = {}, players = 3) {
  const host = settingUp();
  const games = [1, 2].map(() => ({ stages: [{ pattern: "line", prize: "10" }], passOver: false }));
  await host.act({ type: "edit", changes: { games, hasSet: true, ...changes } }, "start", GO_LIVE);
  await join(host, ...range(1, players).map((number) => seat(number)));
  host.claim = async (card, seenCall = host.now().view.game.calls.length) =>
    (await host.caller.hear({ seats: [], claims: [{ seat: card, card: idOf(card), seenCall }] }))[0];
  host.call = async (...balls) => {
    for (const ball of balls) if (!host.now().view.game.calls.includes(ball)) await host.act({ type: "call", ball });
  };
  return host;
}

describe("seats", () => {
  test("paper and phones share a ledger, and only the seats that are taken are in play", async () => {
    const host = settingUp();
    await expect(host.act(GO_LIVE)).rejects.toThrow("Start it first");
    await host.act(paper(40), "start", GO_LIVE);
    await join(host, seat(1), seat(2), seat(2), seat(3), seat(5));
    const { inPlay, canSetUp } = await host.act(paper(10), { type: "seat", seat: 2, change: { removed: true } });
    expect([inPlay, canSetUp]).toEqual(["1-41, 43, 2041-2050", false]);
    expect((await host.reload().act({ type: "claim", card: idOf(43) })).verdict.check.holder).toBe("Player 3");
    const [draft, handOuts] = nightAfter(resumeEvening(readRecord(host.world.file)));
    expect([draft.cards, handOuts.map(({ to }) => to)]).toEqual(["", ["paper", "paper"]]);
  });

  test.each([{ type: "word", word: "owl" }, { type: "call" }])(
    "close with a $type, and latecomers play from the next game",
    async (move) => {
      const host = await live({}, 1);
      await host.act(move);
      await join(host, seat(2));
      expect([host.now().inPlay, await host.claim(2)]).toEqual(["1", "not-in-play"]);
      expect((await host.act("end", "next-game")).inPlay).toBe("1-2");
      expect(notesOf(host)).toEqual([]);
    },
  );

  test("the room's view can lose the names that players gave, and keeps those that the host did", async () => {
    const host = await live({ set: SET, cage: true, lateClaims: true }, 1);
    await host.act({ type: "hand-out", order: { to: "phone", names: ["Gran"] } });
    await host.call(...rowOf(2001, 0), ...rowOf(1, 0));
    const { view, ledger } = await host.act({ type: "claim", card: idOf(2001) }, { type: "claim", card: idOf(1) });
    const shown = withoutSeatNames(view, ledger);
    expect([view, shown].map(({ stage }) => stage.wins.map(({ name }) => name))).toEqual([
      ["Gran", "Player 1"],
      ["Gran", ""],
    ]);
    expect(JSON.stringify(shown)).not.toContain("Player 1");
  });

  test("one that was taken before the room could know still plays", async () => {
    const host = await live({}, 1);
    await host.act("call");
    await join(host, seat(2, true), seat(3), seat(4, true));
    expect(host.now().inPlay).toBe("1-2");
  });

  test("letting latecomers in is asked first, and the proof names it", async () => {
    const host = await live({}, 1);
    await host.act("call");
    await expect(host.act("let-in")).rejects.toThrow("Nobody is waiting");
    await join(host, seat(2), seat(3), seat(4));
    await host.act({ type: "seat", seat: 4, change: { removed: true } });
    host.world.asks = true;
    expect(say((await host.act("let-in")).question.title)).toContain("2 latecomers");
    expect((await host.act({ type: "answer", yes: true })).inPlay).toBe("1-3");
    expect(notesOf(host)[0]).toMatch(/^Game 1: latecomers were let in .* 1 call made/);
    const { game, settings } = (await host.act("end", { type: "answer", yes: true })).view;
    const link = proofLink("https://example.org/", drawProof(game, settings));
    expect(verifyProof(parseProofLink(link)).summary).toContain("Latecomers were let in");
  });

  test("where any card of the set may be out, a room takes its last ones, and all stay in play", async () => {
    const host = calling({ set: SET, balls: 90 });
    await host.act(GO_LIVE);
    await join(host, seat(1));
    expect([host.now().ledger.handOuts[0], host.now().inPlay, nextFree(host.now())]).toMatchObject([
      { from: 987_997, count: 12_000 },
      "",
      null,
    ]);
  });

  test("news leaves auto-call and an open question alone", async () => {
    const host = await live();
    await host.act("call", { type: "auto", on: true });
    await join(host, seat(4));
    expect([await host.claim(1), host.now().auto, host.now().verdict]).toEqual(["no-win", "on", null]);
    host.world.asks = true;
    await host.act("let-in");
    await join(host, seat(5));
    expect((await host.act({ type: "answer", yes: true })).inPlay).toBe("1-5");
  });
});

describe("a claim from a phone", () => {
  const cage = (changes) => live({ cage: true, ...changes });
  const SPARE = range(1, 75).filter(
    (ball) =>
      ![1, 2, 3].some((card) =>
        range(0, 4)
          .flatMap((row) => rowOf(card, row))
          .includes(ball),
      ),
  );
  const moves = (host) => readRecord(host.world.file).games[0].moves.filter(({ type }) => type === "claim");

  test("takes its seat's new name while it waits, and goes if the seat is removed, though every card is in play", async () => {
    const host = await cage();
    await host.act({ type: "cards", cards: "" });
    await host.call(...rowOf(1, 0), ...rowOf(2, 0));
    expect([await host.claim(1), await host.claim(2)]).toEqual(["win", "win"]);
    await host.act(
      { type: "seat", seat: 1, change: { name: "Ann" } },
      { type: "seat", seat: 2, change: { removed: true } },
    );
    expect((await host.act("accept-claims")).view.stage.wins.map(({ name }) => name)).toEqual(["Ann"]);
  });

  test("is answered at once, waits for ties and a reload, and becomes a move only when accepted", async () => {
    const host = await cage();
    host.world.asks = true;
    await host.call(...rowOf(1, 0), ...rowOf(2, 0));
    expect([await host.claim(3), await host.claim(1), await host.claim(1)]).toEqual(["no-win", "win", "win"]);
    await host.world.wait(4999);
    await expect(host.act("accept-claims")).rejects.toThrow("Wait a moment");
    expect([await host.claim(2), moves(host)]).toEqual(["win", []]);
    await host.world.wait(1);
    expect(host.now().awaitsTies).toBe(false);
    const { view, phoneClaims } = await host.reload().act("accept-claims");
    expect([view.stage.wins.map(({ name, cents }) => [name, cents]), phoneClaims]).toEqual([
      [
        ["Player 1", 500],
        ["Player 2", 500],
      ],
      [],
    ]);
    expect(verifyRecord(readRecord(host.world.file)).valid).toBe(true);
  });

  test("that is true pauses auto-call", async () => {
    const host = await live();
    await host.act({ type: "auto", on: true });
    while ((await host.claim(1)) === "no-win") await host.world.wait(8000);
    expect(host.now().auto).toBe("paused");
  });

  test("keeps its call if the host calls on, so a card that completes later has no share", async () => {
    const host = await cage({ lateClaims: false });
    await host.call(...rowOf(1, 0));
    await host.claim(1);
    await host.call(...rowOf(2, 0));
    expect(await host.claim(2)).toBe("missed-the-prize");
    expect((await host.act({ type: "claim", card: idOf(1) })).view.stage.wins).toMatchObject([
      { claimedOnCall: 5, cents: 1000 },
    ]);
    expect([await host.claim(2), await host.claim(1), host.now().phoneClaims]).toEqual([
      "missed-the-prize",
      "already-won",
      [],
    ]);
    expect(host.reload().now().view.stage.wins).toHaveLength(1);
  });

  test.each([
    [3000, 1, 5, "win"],
    [3001, 1, 5, "late"],
    [0, 1, 6, "late"],
    [0, 2, 5, "late"],
  ])(
    "where late claims are off, %i ms and %i balls later, having seen call %i, is a %s",
    async (wait, balls, seen, verdict) => {
      const host = await cage({ lateClaims: false });
      await host.call(...rowOf(1, 0), ...SPARE.slice(0, balls));
      await host.world.wait(wait);
      expect(await host.claim(1, seen)).toBe(verdict);
    },
  );

  test("goes with its ball, and with the host's no", async () => {
    const host = await cage();
    await host.call(...rowOf(1, 0));
    await host.claim(1);
    expect((await host.act("undo")).phoneClaims).toEqual([]);
    await host.call(...rowOf(1, 0));
    await host.claim(1);
    expect(await host.act("dismiss-claims")).toMatchObject({ phoneClaims: [], awaitsTies: false });
  });

  test("is not passed over unasked, and a change to a share is shown first", async () => {
    const host = await cage();
    host.world.asks = true;
    await host.call(...rowOf(1, 0), ...rowOf(2, 0));
    await host.act({ type: "claim", card: idOf(2) });
    await host.claim(1);
    await host.world.wait(5000);
    expect((await host.act("accept-claims")).question.effects.map(say)[0]).toContain("from $10.00 to $5.00");
    expect((await host.act("end")).question.effects.map(say)).toEqual([expect.stringContaining("was not accepted")]);
    expect((await host.act({ type: "answer", yes: true })).phoneClaims).toEqual([]);
    expect(await host.claim(1)).toBe("game-over");
  });
});
