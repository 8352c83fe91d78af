import { describe, expect, test } from "vitest";
import { idOf, playFor, rowOf, SET } from "../../../test/bingo-night.ts";
import { calling } from "../../../test/caller.ts";
import { RECORD, SEED, SETTINGS, STEPS } from "../../../test/scripted-evening.ts";
import { say } from "../../words/index.ts";

const AUTO = { type: "auto", on: true };
const calls = (evening) => evening.now().view.game.calls.length;
const open = (panel) => ({ type: "open", panel });
const claim = (card) => ({ type: "claim", card: idOf(card) });
const balls = (numbers) => numbers.map((ball) => ({ type: "call", ball }));

test("the scripted evening gives its verdicts, its shares and its record", async () => {
  const { act, now, world } = calling(SETTINGS, SEED);
  world.asks = true;
  for (const { times = 1, headline, reason, effects, ...action } of STEPS) {
    const { question } = await act(...Array(times).fill(action));
    expect(question?.effects.map(say)).toEqual(effects);
    const { verdict } = question ? await act({ type: "answer", yes: true }) : now();
    if (headline) expect([say(verdict.headline), say(verdict.reason)]).toEqual([headline, reason]);
  }
  const wins = now().view.game.stages.map((stage) => stage.wins.map((win) => [win.card ?? win.name, win.cents]));
  expect(wins.flat().join(" ")).toBe("17C,834 56P,833 21Z,833 23K, Dee,");
  expect(JSON.parse(world.file)).toEqual({ ...RECORD, startedAt: "2026-05-01T19:00:00.000Z" });
});

describe("saving", () => {
  test("a ball is shown only once it is saved, and balls are shown in their order", async () => {
    const { caller, world } = calling();
    const [finishes, shown] = [[], []];
    world.save = () => new Promise((finish) => finishes.push(finish));
    caller.subscribe(() => shown.push(caller.snapshot().view.game.calls.length));
    caller.dispatch({ type: "call" });
    caller.dispatch({ type: "call" });
    for (const expected of [0, 1]) {
      await world.wait(0);
      expect([Math.max(...shown), finishes.length]).toEqual([expected, expected + 1]);
      finishes[expected](null);
    }
    expect((await caller.settle()).view.game.calls).toHaveLength(2);
  });

  test("a failed save is told, the game goes on, and the next save catches up", async () => {
    const evening = calling();
    evening.world.failure = "The disk is full.";
    expect(await evening.act("call", open("more"))).toMatchObject({ unsaved: "The disk is full." });
    evening.world.failure = null;
    expect((await evening.act("save")).unsaved).toBe(null);
    expect(calls(evening.reload())).toBe(1);
  });

  test("looking around writes nothing, and a snapshot stays the same object until something changes", async () => {
    const { act, now, world } = calling();
    expect(await act(open("history"), "play-on")).toBe(now());
    expect(world.file).toBe(null);
  });

  test("a refused action throws at once and changes nothing, and a refused press is told", async () => {
    const { caller, world } = calling();
    expect(() => caller.dispatch({ type: "undo" })).toThrow(
      expect.objectContaining({ fact: { code: "nothing-to-undo" } }),
    );
    caller.press({ type: "undo" });
    await world.wait(0);
    expect([caller.snapshot().refusal, world.file]).toEqual(["There is no call to undo.", null]);
    expect((await caller.dispatch({ type: "call" })).refusal).toBe(null);
  });

  test("no snapshot holds the seed of an open game", async () => {
    const { act } = calling({}, "a secret seed");
    expect(JSON.stringify(await act("call"))).not.toContain("a secret seed");
    expect(JSON.stringify(await act("end"))).toContain("a secret seed");
  });
});

describe("auto-call", () => {
  test("calls after a full wait, at the pace, which is saved", async () => {
    const evening = calling();
    await evening.act({ type: "pace", seconds: 5 }, AUTO);
    await evening.world.wait(4999);
    expect(calls(evening)).toBe(0);
    await evening.world.wait(10_001);
    expect(calls(evening)).toBe(3);
    expect(evening.reload().now()).toMatchObject({ pace: 5, auto: "paused" });
  });

  test("never calls while it is held, and waits in full when it is let go", async () => {
    const evening = calling();
    evening.caller.holdAutoCall(true);
    await evening.act(AUTO, { type: "pace", seconds: 5 });
    await evening.world.wait(60_000);
    evening.caller.holdAutoCall(false);
    await evening.world.wait(4999);
    expect(calls(evening)).toBe(0);
    await evening.world.wait(1);
    expect(calls(evening)).toBe(1);
  });

  test.each([["call"], [{ type: "pace", seconds: 8 }]])("%j starts the wait again", async (action) => {
    const evening = calling();
    await evening.act(AUTO);
    await evening.world.wait(7000);
    const before = (await evening.act(action)).view.game.calls.length;
    await evening.world.wait(7999);
    expect([calls(evening), evening.now().auto]).toEqual([before, "on"]);
  });

  test.each([[{ type: "auto", on: false }], ["undo"], [open("history")], [claim(1)], [{ type: "claim", card: "?" }]])(
    "%j pauses it, even if refused, and only the host starts it again",
    async (action) => {
      const evening = calling({ set: SET });
      await evening.act("call", "call", AUTO);
      evening.caller.press(typeof action === "string" ? { type: action } : action);
      const before = (await evening.act("play-on")).view.game.calls.length;
      await evening.world.wait(60_000);
      expect([calls(evening), evening.now().auto]).toEqual([before, "paused"]);
    },
  );

  test("stops with the last ball", async () => {
    const evening = calling();
    await evening.act(AUTO);
    await evening.world.wait(3_600_000);
    expect([calls(evening), evening.now().auto, evening.now().refusal]).toEqual([75, "off", null]);
    await expect(evening.act(AUTO)).rejects.toThrow("no more balls");
  });

  test("is refused for a real cage, and at a pace past the limits", async () => {
    await expect(calling({ cage: true }).act(AUTO)).rejects.toThrow("cannot be called automatically");
    await expect(calling().act({ type: "pace", seconds: 61 })).rejects.toThrow("from 1 to 60");
  });
});

describe("a control", () => {
  async function callsAfterPresses(gaps, controlOf = () => "main") {
    const evening = calling();
    for (const [place, gap] of gaps.entries()) {
      await evening.world.wait(gap);
      evening.caller.press({ type: "call" }, controlOf(place));
    }
    return (await evening.caller.settle()).view.game.calls.length;
  }

  test.each([
    ["hit twice acts once", [0, 449], 1],
    ["hit again after the wait acts again", [0, 450], 2],
    ["held down acts once", [0, 400, ...Array(100).fill(30)], 1],
    ["still works when the clock is set back", [0, -60_000], 2],
  ])("%s", async (_, gaps, expected) => {
    expect(await callsAfterPresses(gaps)).toBe(expected);
  });

  test("does not hold up another", async () => {
    expect(await callsAfterPresses([0, 1], String)).toBe(2);
  });
});

test("a lucky word that was typed but not entered is taken with the first ball", async () => {
  const { act } = calling();
  const { view, typedWord } = await act({ type: "type-word", text: " clover " }, "call", "call");
  expect([view.game.word, view.game.calls, typedWord]).toEqual(["clover", [7, 33], ""]);
});

test("what is typed after the lucky word was entered does not stand in the way of a call", async () => {
  const { view } = await calling().act({ type: "word", word: "clover" }, { type: "type-word", text: "s" }, "call");
  expect([view.game.word, view.game.calls]).toEqual(["clover", [7]]);
});

describe("a claim", () => {
  const cage = (choices) =>
    calling({ cage: true, set: SET, ...playFor(["line", { cents: 1000 }], ["coverall"]), ...choices });
  const LINE = balls(rowOf(1, 0));
  const ANOTHER = { type: "call", ball: rowOf(1, 1)[0] };
  const READ_BACK = { type: "read-back", numbers: rowOf(1, 0) };

  test.each([
    ["a win", {}, [claim(1)], "Bingo!", "good", null],
    ["no win", {}, [claim(2)], "Not yet", "bad", null],
    ["a second check", {}, [claim(1), claim(1)], "Already a winner", "open", null],
    ["a card out of play", { cards: "2-9" }, [claim(1)], "Not in play", "open", "claim"],
    ["a late card", { lateClaims: false }, [ANOTHER, claim(1)], "Too late", "bad", "award"],
    ["a withdrawn win", {}, [claim(1), { type: "withdraw", win: 1 }, claim(1)], "Withdrawn", "bad", "restore"],
    ["another page", { bookPages: 2 }, [claim(2)], "Wrong page", "bad", null],
    ["called numbers", {}, [READ_BACK], "All called", "open", "read-back-win"],
    [
      "too few numbers",
      {},
      [{ type: "read-back", numbers: [LINE[0].ball] }],
      "Too few numbers",
      "bad",
      "read-back-win",
    ],
    ["an uncalled number", {}, [{ type: "read-back", numbers: [ANOTHER.ball] }], "Not yet", "bad", null],
  ])("of %s has its headline, and its offer wins once", async (_, choices, actions, headline, tone, offer) => {
    const { act } = cage(choices);
    const { verdict } = await act(...LINE, ...actions);
    expect([say(verdict.headline), verdict.tone, verdict.offer?.move.type ?? null]).toEqual([headline, tone, offer]);
    if (offer) {
      const { view, verdict } = await act({ type: "accept", name: "Ann" });
      expect(verdict.tone).toBe("good");
      expect(view.stage.wins.at(-1)).toMatchObject({
        name: offer === "restore" ? "" : "Ann",
        cents: 1000,
        byHand: offer === "award",
      });
    }
    await expect(act("accept")).rejects.toThrow("No check is waiting");
  });

  test("leaves the room's screen when the host plays on, or when the next id is refused", async () => {
    const { act, caller } = cage();
    expect(await act(...LINE, open("claim"), claim(1), "play-on")).toMatchObject({
      open: null,
      verdict: null,
      view: { game: { check: null } },
    });
    await act(claim(1));
    caller.press({ type: "claim", card: "1" });
    expect((await caller.settle()).verdict).toBe(null);
  });

  test("comes back with its dialog only if it still waits for the host", async () => {
    const { act } = cage();
    expect((await act(...LINE, READ_BACK, "play-on", open("claim"))).verdict.offer.move).toEqual({
      type: "read-back-win",
    });
    expect((await act("accept", "play-on", open("claim"))).verdict).toBe(null);
  });

  test("is off show after a resume, and is told that a game is over before its id is looked at", async () => {
    const evening = cage();
    await evening.act(...LINE, claim(1));
    expect(evening.reload().now().verdict).toBe(null);
    await expect(evening.act("end", { type: "claim", card: "9" })).rejects.toThrow("This game is over");
  });

  test("closes its stage and, after the last, asks before the game is ended", async () => {
    const { act } = cage();
    expect(await act(open("claim"), "close-stage")).toMatchObject({ open: null, view: { game: { stageNumber: 2 } } });
    expect(await act("close-stage")).toMatchObject({ open: "end", view: { game: { over: false } } });
    expect(await act("end", "next-game")).toMatchObject({ open: null, latest: { type: "next-game" } });
  });
});
