import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { idOf, SET } from "../../../test/bingo-night.ts";
import { calling, settingUp } from "../../../test/caller.ts";
import { fixture } from "../../../test/helpers.ts";
import { attempt, range } from "../../base/index.ts";
import { readRecord, resumeEvening, verifyRecord } from "../../records/index.ts";
import { cardsOfGame, holderOf, nextFree, usualPrintRun } from "../evening/index.ts";
import { firstEveningOf, nightAfter } from "./index.ts";

const edit = (changes) => ({ type: "edit", changes });
const order = (order) => ({ type: "hand-out", order });
const print = (count, more) =>
  order({ to: "paper", count, layout: { paper: "a4", perPage: 4, look: "colour" }, ...more });
const give = (...names) => order({ to: "phone", names });
const takeBack = (handOut) => ({ type: "take-back", handOut });
const game = (pattern, prize = "") => ({ stages: [{ pattern, prize }], passOver: false });

describe("the set-up", () => {
  test("is kept as it is typed, mistakes and all, and starts only when it is sound", async () => {
    const evening = settingUp();
    await evening.act(edit({ title: "Fair" }), edit({ games: [game("x", "£10")] }));
    const { act, now } = evening.reload();
    expect(now()).toMatchObject({
      draft: { title: "Fair", games: [game("x", "£10")] },
      draftProblem: { field: "prize-0-0" },
    });
    await expect(act("start")).rejects.toThrow("£10");
    await expect(act("call")).rejects.toThrow("still being set up");
    const { draft, view } = await act(edit({ currency: "GBP" }), "start");
    expect([draft, view.stage.prize]).toEqual([null, { cents: 1000 }]);
  });

  test("refuses a form's strict edit whole", async () => {
    const { act, now } = settingUp();
    await expect(act({ ...edit({ title: "Fair", hasSet: true, set: "?" }), strict: true })).rejects.toThrow(
      "A set's code",
    );
    expect(now().draft.title).toBe("");
  });

  test("stays on show until the first seal is saved", async () => {
    const { caller, now } = settingUp();
    const started = caller.dispatch({ type: "start" });
    expect(now().draft).not.toBe(null);
    expect((await started).draft).toBe(null);
  });

  test("keeps each kind of bingo's games", async () => {
    const { act } = settingUp();
    expect((await act(edit({ games: [game("x", "5")] }), edit({ balls: 90 }))).view.game.stages).toHaveLength(3);
    expect((await act(edit({ balls: 75 }))).draft.games).toEqual([game("x", "5")]);
  });

  test("gives a care home short 30-ball games at a slow pace, and takes them back", async () => {
    const evening = settingUp();
    await evening.act(edit({ games: [game("x", "5")] }), edit({ careHome: true, language: "fr" }));
    const { act, now } = evening.reload();
    expect(now()).toMatchObject({ pace: 15, view: { settings: { balls: 30, careHome: true, language: "fr" } } });
    expect(now().draft.games.map(({ stages }) => stages.map(({ pattern }) => pattern).join())).toEqual(
      Array(3).fill("line,coverall"),
    );
    const { pace, draft, view } = await act(edit({ careHome: false, language: "en" }));
    expect([pace, draft.balls, draft.games]).toEqual([8, 75, [game("x", "5")]]);
    expect(Object.keys(view.settings)).toEqual(Object.keys(settingUp().now().view.settings));
  });

  test("gives a care home's list nine squares, and takes them back only before it is typed", async () => {
    const { act, now } = settingUp();
    const grid = async (changes) => (await act(edit(changes))).draft.typedList.size;
    await act(edit({ careHome: true }), "start", "set-up");
    expect([await grid({}), await grid({ careHome: false })]).toEqual([3, 5]);
    await act(edit({ usesList: true, typedList: { ...now().draft.typedList, text: range(1, 12).join("th\n") } }));
    expect([await grid({ careHome: true }), await grid({ careHome: false })]).toEqual([3, 3]);
    expect(now().draftProblem).toBeNull();
  });

  test("leaves a care home the games that were planned, and the cards that are out", async () => {
    const planned = await settingUp().act(edit({ balls: 30, games: [game("x")] }), edit({ careHome: true }));
    expect(planned.draft.games).toEqual([game("x")]);
    const printed = await settingUp().act(print(4), edit({ careHome: true }));
    expect(printed).toMatchObject({ draftProblem: null, view: { settings: { balls: 75, careHome: true } } });
  });

  test("can be gone back to, with its cards, until the game has begun", async () => {
    const { act } = settingUp();
    expect(await act(print(40), "start", give("Ann"), "set-up", give("Bo"))).toMatchObject({
      draft: { cards: "" },
      inPlay: "1-42",
    });
    expect([(await act("start")).canSetUp, (await act("call")).canSetUp]).toEqual([true, false]);
    await expect(act("set-up")).rejects.toThrow("has started");
    await expect(act(edit({ title: "Late" }))).rejects.toThrow("has started");
  });
});

describe("the ledger", () => {
  test("gives paper, named phones and a latecomer different cards, all in play, through a reload at each step", async () => {
    let evening = settingUp();
    for (const action of [
      print(40),
      give("Ann", "Bo", "Cy", "Di", "Ed"),
      "start",
      ...Array(70).fill("call"),
      give("Flo"),
    ]) {
      await evening.act(action);
      evening = evening.reload();
    }
    const { ledger, inPlay } = evening.now();
    expect(ledger.handOuts.map(({ from, count, name }) => `${from}+${count} ${name ?? "paper"}`).join()).toBe(
      "1+40 paper,41+1 Ann,42+1 Bo,43+1 Cy,44+1 Di,45+1 Ed,46+1 Flo",
    );
    expect(ledger.handOuts[0]).toMatchObject({ at: "2026-05-01T19:00:00.000Z", layout: { perPage: 4 } });
    expect(inPlay).toBe("1-46");
    const checks = [];
    for (const card of [40, 42, 46, 47])
      checks.push((await evening.act({ type: "claim", card: idOf(card) })).verdict.check);
    expect(checks.map(({ verdict, holder }) => `${verdict} ${holder}`).join()).toBe(
      "win undefined,win Bo,win Flo,not-in-play undefined",
    );
    expect(
      evening
        .reload()
        .now()
        .view.stage.wins.map(({ name }) => name),
    ).toEqual(["", "Bo", "Flo"]);
  });

  test("a hand-out after the start is a move, and one before is a setting", async () => {
    const { act, world } = settingUp();
    await act(print(40), "start", give("Ann"));
    expect(JSON.parse(world.file)).toMatchObject({
      settings: { set: SET, cards: "1-40" },
      games: [{ moves: [{ type: "cards", cards: "1-41" }] }],
    });
  });

  test("a typed code raises the question of earlier cards, which until answered keeps every card in play", async () => {
    const { act } = settingUp();
    expect((await act(edit({ hasSet: true, set: "old" }))).draft.earlierCards).toBe(null);
    await expect(act(give("Ann"))).rejects.toThrow("Earlier cards of this set may be out");
    expect((await act(order({ to: "phone", names: ["Ann"], from: 201 }), give("Bo"))).inPlay).toBe("");
    expect((await act(edit({ earlierCards: false }))).inPlay).toBe("201-202");
  });

  test("the host's own list holds, is what is printed first, and grows with later cards", async () => {
    const { act } = settingUp();
    expect(usualPrintRun(await act(edit({ hasSet: true, cards: "11-20, 30" })))).toEqual({ from: 11, count: 20 });
    const after = await act(print(20, { from: 11 }), edit({ cards: "11-25" }), give("Ann"));
    expect([after.inPlay, usualPrintRun(after).from]).toEqual(["11-25, 31", 32]);
  });

  test("a set with no list, and a record of version 1, keep every card in play", async () => {
    const { act } = calling({ set: SET });
    expect((await act(print(5, { from: 1 }), give("Ann"))).inPlay).toBe("");
    const old = resumeEvening(readRecord(fixture("release-1/records/set-without-cards.json"))).cardsOut();
    expect([old.inPlay, nextFree(old)]).toEqual(["", null]);
  });

  test("an evening on shop-bought cards takes up a set with its first hand-out, in any game", async () => {
    const evening = calling();
    const { stock } = await evening.act("call", "end", "next-game", "call");
    await evening.act(give("Ann"));
    expect(evening.reload().now()).toMatchObject({
      inPlay: "1",
      view: { settings: { set: stock.set }, game: { number: 2, can: { claim: true } } },
    });
  });

  test("paper is printed again only on purpose, and a phone's card never", async () => {
    const { act } = settingUp();
    await act(print(40), give("Ann"));
    await expect(act(print(10, { from: 31 }))).rejects.toThrow("already put cards 31 to 40 on paper");
    await expect(act(order({ to: "codes", players: 2, from: 40 }))).rejects.toThrow("card 41 on the phone of Ann");
    await expect(act(print(2, { from: 40, again: true }))).rejects.toThrow("card 41 on the phone of Ann");
    expect((await act(print(10, { from: 31, again: true }), takeBack(1))).inPlay).toBe("31-41");
  });

  test.each([
    [{ balls: 90 }, "1-12"],
    [{ balls: 90, hasSet: true, hasBooks: true }, "1-2"],
  ])("with %j two phones get a strip or a book each", async (changes, inPlay) => {
    expect((await settingUp().act(edit(changes), give("Ann", "Bo"))).inPlay).toBe(inPlay);
  });

  test("a book's holder is known on each of its pages, which stay as printed when a game is added", async () => {
    const { act } = settingUp();
    await act(edit({ hasSet: true, hasBooks: true, games: [game("x"), game("x")] }), print(3), give("Ann"));
    await act(edit({ games: [game("x"), game("x"), game("line")] }), "start", "end", "next-game");
    expect((await act({ type: "claim", card: idOf(8) })).verdict.check).toMatchObject({
      verdict: "no-win",
      holder: "Ann",
      place: { book: 4, page: 2 },
    });
  });

  test.each([{ set: "OTHER" }, { balls: 90 }, { hasBooks: true }, { hasSet: false }])(
    "%j waits until the cards are taken back",
    async (changes) => {
      const { act } = settingUp();
      expect((await act(print(40), edit(changes))).draftProblem.fact).toEqual({ code: "cards-are-out", set: SET });
      const { draft, draftProblem } = await act(takeBack(1));
      expect([draft, draftProblem]).toEqual([expect.objectContaining(changes), null]);
    },
  );

  test.each([
    [order({ to: "phone", names: [] }), "from 1 to 1,000"],
    [order({ to: "phone", names: ["Ann"], each: 37 }), "from 1 to 36"],
    [order({ to: "codes", players: 2, from: 1_000_000 }), "ends at card 1,000,000"],
    [print(100_001), "from 1 to 100,000"],
    [takeBack(1), "No cards have been handed out"],
  ])("%j is refused, and leaves the evening as it was", async (action, cause) => {
    const { act, caller } = calling();
    const before = caller.saved();
    await expect(act(action)).rejects.toThrow(cause);
    expect(caller.saved()).toEqual(before);
  });

  test("past 100,000 cards every card is in play, and past 5,000 hand-outs it is full", async () => {
    const { act } = settingUp();
    expect((await act(print(100_000), give("Ann"))).inPlay).toBe("");
    await expect(act(...Array(5).fill(give(...Array(1000).fill(""))))).rejects.toThrow("5,000 hand-outs");
  });

  test("the next night knows the cards that are out and who holds them, even those that were not in play", async () => {
    const { act, world } = settingUp();
    await act(print(40), "start", give("Ann"), { type: "cards", cards: "1-25, 41" });
    const [draft, handOuts] = nightAfter(resumeEvening(readRecord(world.file)));
    const out = firstEveningOf(draft, handOuts).cardsOut();
    expect([draft.seed, out.inPlay, usualPrintRun(out).from, holderOf(out, 41)]).toEqual(["", "1-25, 41", 42, "Ann"]);
  });

  test("earlier cards that were listed stay out, whatever is in play later", async () => {
    const { act } = calling({ set: SET, cards: "1-40" });
    await expect(act(order({ to: "phone", names: ["Ann"], from: 3 }))).rejects.toThrow("listed card 3 as out already");
    expect((await act(print(4, { from: 1, again: true }), takeBack(1))).inPlay).toBe("1-40");
    expect((await act({ type: "cards", cards: "1-25" }, give("Ann"))).inPlay).toBe("1-25, 41");
  });

  test("another code starts with no list, and the old one comes back as it was", async () => {
    const { act } = settingUp();
    expect((await act(print(40), edit({ cards: "1-25" }), edit({ set: "OTHER" }))).draft.cards).toBe("");
    expect((await act(edit({ set: "fall26" }))).draft).toMatchObject({ cards: "1-25", earlierCards: false });
    expect(await act(give("Ann"), edit({ set: "OTHER" }), takeBack("all"))).toMatchObject({
      inPlay: "",
      stock: { set: "OTHER" },
    });
  });

  test("a phone's strip is a whole one", async () => {
    expect((await settingUp().act(edit({ balls: 90 }), print(40), give("Ann"))).inPlay).toBe("1-40, 43-48");
  });

  test("whatever the host does, no phone's card is out twice, all that is out is in play, and the record verifies", async () => {
    const [small, from] = [
      fc.integer({ min: 1, max: 4 }),
      fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
    ];
    const action = fc.oneof(
      fc
        .record({ to: fc.constant("paper"), count: small, from, layout: fc.constant(null), again: fc.boolean() })
        .map(order),
      fc.record({ to: fc.constant("phone"), names: fc.constant(["Ann", "Bo"]), each: small, from }).map(order),
      fc.record({ to: fc.constant("codes"), players: small, from }).map(order),
      small.map(takeBack),
      fc.constantFrom("start", "set-up", "call", "end", "next-game").map((type) => ({ type })),
    );
    const property = fc.asyncProperty(fc.array(action, { maxLength: 15, size: "max" }), async (actions) => {
      const evening = settingUp();
      await evening.act("save");
      for (const step of actions) attempt(() => evening.caller.dispatch(step));
      await evening.caller.settle();
      const { ledger, inPlay, stock } = evening.reload().now();
      const cards = (some) => some.flatMap(({ from, count }) => range(from, from + count - 1));
      const out = [
        ...new Set(cards(ledger.handOuts.filter(({ to }) => to === "paper"))),
        ...cards(ledger.handOuts.filter(({ to }) => to !== "paper")),
      ];
      expect(cardsOfGame(stock, inPlay, 1)).toEqual(out.sort((a, b) => a - b));
      expect(verifyRecord(readRecord(evening.world.file)).valid).toBe(true);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});
