import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cageNight, idOf, playFor, rowOf, SET } from "../../../test/bingo-night.ts";
import { calling } from "../../../test/caller.ts";
import { attempt, range, sum } from "../../base/index.ts";
import { bingoRecord, formatRecord, readRecord, verifyRecord } from "../../records/index.ts";
import { say } from "../../words/index.ts";
import { reportCsv } from "../csv/index.ts";
import { BingoEvening, eveningReport } from "../evening/index.ts";

const YES = { type: "answer", yes: true };
const A = rowOf(1, 0);
const B = rowOf(2, 0).filter((ball) => !A.includes(ball));
const balls = (numbers) => numbers.map((ball) => ({ type: "call", ball }));
const claim = (card, name) => ({ type: "claim", card: idOf(card), name });
const readBack = (numbers) => ({ type: "read-back", numbers });
const shares = ({ view }) => view.stage.wins.map((win) => (win.status === "standing" ? win.cents : win.status));
const effects = ({ question }) => question.effects.map(say);

function onScreen(choices) {
  const evening = calling({
    cage: true,
    set: SET,
    ...playFor(["line", { cents: 1000 }], ["x", { cents: 500 }]),
    ...choices,
  });
  evening.world.asks = true;
  return evening;
}

describe("a prize goes only where the host meant it to", () => {
  test.each([
    ["by id", [claim(2)]],
    ["by read-back", [readBack(rowOf(2, 0)), "accept"]],
  ])("a later winner %s is told that it has gone, and sharing is a separate choice", async (_, steps) => {
    const { act } = onScreen();
    const told = await act(...balls(A), claim(1, "Ann"), "play-on", ...balls(B), ...steps);
    expect([say(told.verdict.headline), shares(told)]).toEqual(["The prize has gone", [1000, null]]);
    const asked = await act("accept");
    expect([effects(asked)[0], shares(asked)]).toEqual(["Any line: Ann (1R) goes from $10.00 to $5.00.", [1000, null]]);
    const shared = await act(YES);
    expect([shares(shared), shared.verdict.tone, shared.verdict.offer]).toEqual([[500, 500], "good", null]);
    expect(shares(await act({ type: "undo" }, YES))).toEqual([1000, "lapsed"]);
  });

  test.each([[{ type: "answer", yes: false }], [{ type: "open", panel: "more" }]])(
    "%j declines, and nothing is written",
    async (no) => {
      const { act, world } = onScreen();
      await act(...balls(A), claim(1));
      const before = world.file;
      expect(await act({ type: "award", name: "Bo" }, no, YES)).toMatchObject({ question: null });
      expect(world.file).toBe(before);
    },
  );

  test("a withdrawal asks, and is undone whole", async () => {
    const { act } = onScreen();
    const before = await act(...balls(A), claim(1, "Ann"), ...balls(B), claim(2));
    expect(effects(await act({ type: "withdraw", win: 1 }))).toHaveLength(2);
    expect(shares(await act(YES))).toEqual(["withdrawn", 1000]);
    expect((await act({ type: "restore", win: 1 }, YES)).view.stage.wins).toEqual(before.view.stage.wins);
    await expect(act({ type: "restore", win: 1 })).rejects.toThrow("not withdrawn");
  });

  test("a withdrawn win cannot come back beside the same card's later one", async () => {
    const { act } = onScreen();
    await act(...balls(A), claim(1), { type: "withdraw", win: 1 }, YES, { type: "award", card: idOf(1) });
    await expect(act({ type: "restore", win: 1 })).rejects.toThrow("won again since, as win 2");
  });

  test.each([[{ type: "undo" }], [{ type: "correct", call: 2, ball: B[0] }], [{ type: "remove", call: 1 }]])(
    "a win by read-back lapses after %j",
    async (move) => {
      const { act } = onScreen();
      expect(effects(await act(...balls(A), readBack(A), "accept", move))).toEqual([
        "Any line: Win 1 goes from $10.00 to nothing.",
      ]);
      expect(shares(await act(YES))).toEqual(["lapsed"]);
    },
  );

  test("where late claims are off, a late read-back is late", async () => {
    const { act } = onScreen({ lateClaims: false });
    expect(say((await act(...balls([...A, B[0]]), readBack(A))).verdict.headline)).toBe("Too late");
    await expect(act("read-back-win")).rejects.toThrow("late claims do not count");
    expect((await act("accept")).view.stage.wins).toMatchObject([{ byHand: true, cents: 1000 }]);
  });

  test("a screen's award needs a name or a card, and reaches a stage that was never played", async () => {
    const { act } = onScreen();
    await expect(act("end", { type: "award", name: " " })).rejects.toThrow("winner's name");
    expect((await act({ type: "award", name: "Bo", stage: 2 })).view.game.stages[1].wins).toMatchObject([
      { cents: 500 },
    ]);
  });

  test("a script and the library are warned, and never asked", async () => {
    const warning = ["Any line: 1R goes from $10.00 to $5.00.", "Any line: Bo goes from nothing to $5.00."];
    const script = onScreen();
    script.world.asks = false;
    const after = await script.act(...balls(A), claim(1), { type: "award", name: "Bo" });
    expect([after.question, after.warnings.map(say), shares(after)]).toEqual([null, warning, [500, 500]]);
    const library = cageNight(playFor(["line", { cents: 1000 }]));
    library.call(...A);
    library.claim(1);
    expect(library.evening.play({ type: "award", name: "Bo" }).warnings).toEqual(warning);
  });

  test("in random evenings the shares of a stage add up to its prize, and none changes unless the host said yes", async () => {
    const [pool, small] = [[...A, ...B, ...rowOf(3, 0)], fc.integer({ min: 1, max: 3 })];
    const [ball, call] = [fc.constantFrom(...pool), fc.integer({ min: 1, max: 12 })];
    const of = (type, fields) =>
      fc.record({ type: fc.constantFrom(...type.split(" ")), ...fields }).map((action) => [action]);
    const step = fc.oneof(
      small.map((card) => [...balls(rowOf(card, 0)), claim(card)]),
      small.map((card) => [...balls(rowOf(card, 0)), readBack(rowOf(card, 0)), { type: "accept" }]),
      of("award", { name: fc.constant("Bo") }),
      of("withdraw restore share", { win: small }),
      of("correct insert", { call, ball }),
      of("remove swap", { call, other: call }),
      of("undo accept next-stage previous-stage reload"),
    );
    const paid = ({ view }) =>
      view.game.stages.flatMap(({ wins }) => wins.map(({ number, cents }) => `${number}:${cents}`));
    const steps = fc.array(fc.tuple(step, fc.boolean()), { maxLength: 14, size: "max" });
    let confirmed = 0;
    const property = fc.asyncProperty(steps, fc.boolean(), async (steps, lateClaims) => {
      let evening = onScreen({ lateClaims });
      await evening.act("save");
      for (const [actions, yes] of steps) {
        for (const action of actions) {
          const before = paid(evening.now());
          if (action.type === "reload") evening = evening.reload();
          else attempt(() => evening.caller.dispatch(action));
          const { question } = await evening.caller.settle();
          expect(paid(evening.now())).toEqual(expect.arrayContaining(before));
          if (question) await evening.act({ type: "answer", yes });
          if (question && yes) confirmed++;
          for (const { wins, prize, won } of evening.now().view.game.stages)
            expect(sum(wins.map(({ cents }) => cents ?? 0))).toBe(won ? prize.cents : 0);
        }
      }
      expect(verifyRecord(readRecord(evening.world.file)).valid).toBe(true);
    });
    await fc.assert(property, { numRuns: 40 });
    expect(confirmed).toBeGreaterThan(20);
  });
});

test("a cage's history takes a missed ball, loses a wrong one and swaps two, and claims and stages keep their places", async () => {
  const { act } = onScreen();
  await act(...balls([B[0], ...A]), claim(1), "next-stage");
  const { view } = await act(
    { type: "insert", call: 2, ball: B[1] },
    { type: "insert", call: 1, ball: B[2] },
    { type: "remove", call: 2 },
    { type: "swap", call: 1, other: 2 },
  );
  expect(view.game.calls).toEqual([B[1], B[2], ...A]);
  expect([view.game.stages[0].wins[0].claimedOnCall, view.game.can.undo]).toEqual([7, false]);
  await expect(act({ type: "insert", call: 1, ball: A[0] })).rejects.toThrow("already call 3");
  await expect(calling().act({ type: "insert", call: 1, ball: 1 })).rejects.toThrow("real cage");
});

test("a game past the plan is asked for, and can be removed until it has begun", async () => {
  const evening = onScreen();
  expect((await evening.act("end", "next-game")).view.games).toHaveLength(1);
  expect(await evening.act(YES, { type: "cards", cards: "1-9" })).toMatchObject({ canRemoveGame: true });
  await evening.act("remove-game");
  expect(evening.reload().now()).toMatchObject({
    inPlay: "1-9",
    canRemoveGame: false,
    view: { over: true, settings: { games: [{}] } },
  });
  await expect(evening.act("next-game", YES, ...balls([1]), "remove-game")).rejects.toThrow("can be removed");
});

test("a change after the lucky word is a move, which the host, the report and the verifier are told of", async () => {
  const { act, world } = calling({ set: SET });
  expect((await act({ type: "cards", cards: "1-9" }, { type: "word", word: "owl" })).warnings).toEqual([]);
  const warned = [
    await act({ type: "plan", ...playFor(["x"]) }),
    await act("call", { type: "hand-out", order: { to: "phone", names: ["Ann"] } }),
  ];
  const notes = warned.flatMap(({ warnings }) => warnings.map(say));
  expect(notes).toEqual([
    "Game 1: the patterns or prizes were changed after the lucky word, when the host could know the order of the balls.",
    "Game 1: the cards in play were changed after the lucky word and 1 call, when the host could know the order of the balls.",
  ]);
  const verified = verifyRecord(readRecord(world.file));
  expect([verified.notes, eveningReport(verified.evening).notes]).toEqual([notes, notes]);
  expect(reportCsv(eveningReport(verified.evening))).toContain(notes[1]);
});

test("the report has the date on which play began, however often it is saved, and each winner's book", async () => {
  const evening = onScreen({ bookPages: 2 });
  await evening.act(...balls(rowOf(3, 0)));
  await evening.world.wait(86_400_000);
  const report = eveningReport((await evening.reload().act(claim(3))).view);
  expect(report).toMatchObject({ startedAt: "2026-05-01T19:00:00.000Z", rows: [{ book: 2 }, {}] });
  expect(reportCsv(report)).toMatch(/,Note,Started,Book,Changes\r\n.*,2026-05-01T19:00:00.000Z,2,\r\n/);
});

test("an evening that fills its file can still be called and ended, and opens", () => {
  const [evening, name] = [new BingoEvening(), "\u0001".repeat(1000)];
  const fill = () => {
    for (const _ of range(1, 2)) {
      for (const _ of range(1, 1000)) evening.make({ type: "award", name });
      evening.make({ type: "end" });
      evening.nextGame();
    }
  };
  expect(fill).toThrow("as large as it may be");
  for (const type of ["call", "end"]) evening.play({ type });
  expect(readRecord(Buffer.from(formatRecord(bingoRecord(evening)))).games).toHaveLength(2);
});
