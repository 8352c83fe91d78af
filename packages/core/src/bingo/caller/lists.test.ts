import { describe, expect, test, vi } from "vitest";
import { calling, settingUp } from "../../../test/caller.ts";
import { PICTURE, words } from "../../../test/lists.ts";
import {
  drawProof,
  eveningLink,
  parseEveningLink,
  parseProofLink,
  proofLink,
  readRecord,
  variantOfProof,
  verifyProof,
  verifyRecord,
} from "../../records/index.ts";
import { ENGLISH } from "../../room-words/index.ts";
import { say } from "../../words/index.ts";
import { bingoCalls, bingoCard, CardSet, checkCard, parsePattern, Room } from "../cards/index.ts";
import { cardsCsv } from "../csv/index.ts";
import { callLine, checkEveningSettings, EMPTY_LIST, editList } from "../evening/index.ts";
import { shortListWarnings } from "../forecast/index.ts";
import { cardLink, cardsForGame, parseCardLink } from "../phones/index.ts";
import { variantOf } from "../variants/index.ts";
import { copyWithNewCards, countdown, earlierCardsWarning, firstEveningOf } from "./index.ts";

const SITE = "https://example.org/";
const typed = (count, changes) => editList(EMPTY_LIST, { text: words(count).join("\n"), ...changes });
const edit = (changes) => ({ type: "edit", changes });
const sums = {
  size: 3,
  items: words(12).map((text, place) => ({ text, clues: [`clue ${place}a`, `clue ${place}b`] })),
};

describe("setting up", () => {
  test("a list that is too short is kept as typed, and the evening starts once it is long enough", async () => {
    const first = settingUp();
    expect((await first.act(edit({ usesList: true, typedList: typed(23) }))).draftProblem).toMatchObject({
      field: "list",
      message: expect.stringContaining("Add 1 more"),
    });
    const host = first.reload();
    expect(host.now().draft.typedList).toEqual(typed(23));
    const { variant, calls } = await host.act(edit({ typedList: typed(30) }), "start", "call");
    expect([variant.count, calls[0].face.text]).toEqual([
      30,
      variant.nameOf(bingoCalls("friday", variant.kind).calls[0]),
    ]);
  });

  test("games go along to another grid if they fit it, and otherwise wait for their own", async () => {
    const host = settingUp();
    const games = (pattern) => [{ stages: [{ pattern, prize: "5" }], passOver: false }];
    const on = async (changes) => (await host.act(edit(changes))).draft.games;
    await host.act(
      edit({ games: games("kite") }),
      edit({ usesList: true, typedList: typed(30) }),
      edit({ games: games("x") }),
    );
    expect(await on({ typedList: typed(30, { size: 3 }) })).toEqual(games("x"));
    await host.act(edit({ games: games("plus") }));
    expect((await on({ typedList: typed(30, { size: 4 }) }))[0].stages[0].pattern).toBe("line");
    expect(await on({ typedList: typed(30, { size: 3 }) })).toEqual(games("plus"));
    expect(await on({ balls: 75 })).toEqual(games("kite"));
    expect(await on({ usesList: true })).toEqual(games("plus"));
  });

  test("an edit that would spoil cards which are out is held back, and a copy gets new ones", async () => {
    const host = settingUp();
    await host.act(edit({ usesList: true, typedList: typed(30) }), {
      type: "hand-out",
      order: { to: "paper", count: 30, layout: null },
    });
    expect(
      (await host.act(edit({ typedList: typed(30, { name: "Week 3", text: words(30).reverse().join("\n") }) })))
        .draftProblem,
    ).toBeNull();
    const { draft, draftProblem, variant } = await host.act(edit({ typedList: typed(31) }));
    expect([draftProblem.message, variant.count]).toEqual([expect.stringContaining("would stop working"), 30]);
    const { stock, ledger } = firstEveningOf(copyWithNewCards(draft)).cardsOut();
    expect([stock.list.items.length, stock.set === "FALL26", ledger]).toEqual([
      31,
      false,
      { earlierCards: false, handOuts: [] },
    ]);
  });

  test("a list on a set that came from elsewhere is warned of, until the host says that no cards are out", async () => {
    const host = settingUp();
    expect(earlierCardsWarning(await host.act(edit({ usesList: true, typedList: typed(30) })))).toBeNull();
    const now = await host.act(edit({ hasSet: true, set: "week3" }), edit({ typedList: typed(31) }));
    expect([say(earlierCardsWarning(now)), now.draftProblem]).toEqual([
      expect.stringContaining("WEEK3 may be out"),
      null,
    ]);
    expect(earlierCardsWarning(firstEveningOf(copyWithNewCards(now.draft)).cardsOut())).toBeNull();
    expect(earlierCardsWarning(await host.act(edit({ earlierCards: false })))).toBeNull();
  });

  test("edits that come faster than they are saved are saved once, as the last of them", async () => {
    const host = settingUp();
    const save = vi.spyOn(host.world, "save");
    await Promise.all(["S", "Sp", "Spring"].map((title) => host.caller.dispatch(edit({ title }))));
    expect([save.mock.calls.length, host.now().stock.title, host.reload().now().draft.title]).toEqual([
      1,
      "Spring",
      "Spring",
    ]);
  });

  test("the look is tidied, saved, and left out when empty", async () => {
    const host = settingUp();
    await host.act(edit({ branding: { logo: PICTURE, sponsor: " The bakery ", accent: "A0c" } }), "start");
    expect(host.reload().now().view.settings.branding).toEqual({
      logo: PICTURE,
      sponsor: "The bakery",
      accent: "#aa00cc",
    });
    expect(checkEveningSettings({ branding: { sponsor: " " } })).not.toHaveProperty("branding");
    expect(() => checkEveningSettings({ branding: { accent: "red;" } })).toThrow("like #1f6f50");
  });

  test("a short list is warned of, with the figure", () => {
    const warnings = (list, pattern, cards) =>
      shortListWarnings(checkEveningSettings({ list, set: "FALL26", cards, games: [{ stages: [{ pattern }] }] })).map(
        say,
      );
    expect(warnings({ items: words(75) }, "line", "1-30")).toEqual([]);
    expect(warnings({ items: words(24) }, "coverall", "1-2")).toEqual([expect.stringContaining("every card will tie")]);
    expect(warnings({ items: words(26) }, "coverall", "")).toEqual([
      expect.stringMatching(/with 30 cards, \d\d% of games end in a tie/),
    ]);
    const list = { items: words(8), size: 3, free: true };
    const set = new CardSet("FALL26", { list });
    const repeats = 1000 - new Set(words(1000).map((_, place) => String(set.card(place + 1).rows))).size;
    expect(warnings(list, "line", "1-1000")[1]).toMatch(`${repeats} of the 1,000 cards are the same as another`);
  });
});

describe("calling", () => {
  test("the room sees a clue, and its answer only once that is revealed", async () => {
    const host = calling({ list: sums });
    const { calls, clues } = bingoCalls("friday", { list: sums, word: "owl" });
    const shown = ({ calls }) => calls.map(({ face, answer }) => [face.text, answer?.text ?? null]);
    const answer = host.now().variant.nameOf(calls[1]);
    await host.act({ type: "word", word: "owl" }, "call", "call", "reveal");
    expect(shown(host.reload().now())).toEqual([
      [clues[0], null],
      [clues[1], answer],
    ]);
    await expect(host.act("reveal")).rejects.toThrow("No answer is hidden");
    expect(shown(await host.act("undo", "call"))[1]).toEqual([clues[1], null]);
    expect((await host.act({ type: "reveal", call: 1 })).calls.map(({ isHidden }) => isHidden)).toEqual([false, true]);
    expect(shown(await host.act("end"))[1]).toEqual([clues[1], answer]);
    expect(verifyRecord(readRecord(host.world.file)).valid).toBe(true);
  });

  test("revealing leaves auto-call running", async () => {
    expect((await calling({ list: sums }).act("call", { type: "auto", on: true }, "reveal")).auto).toBe("on");
  });

  test("a song's title is for the host alone, who can have the whole order", async () => {
    const host = calling({ list: { items: words(9), size: 3, songs: true } });
    const order = host.caller.playOrder();
    const { calls, view, variant } = await host.act("call", "call");
    expect(callLine(view.game, variant, {})({ tell: say })).toBe("Song 2");
    expect(calls.map((call) => [call.face.text, call.cue, call.answer])).toEqual([
      ["Song 1", order[0], null],
      ["Song 2", order[1], null],
    ]);
    expect(order.toSorted()).toEqual(words(9));
  });

  test("a claim is checked by its id, and what it lacks is named safely", async () => {
    const list = { items: words(9).map((word) => `\x1b${word}`), size: 3 };
    const host = calling({ list, set: "FALL26", cage: true });
    const { id, rows } = bingoCard("FALL26", 7, { list });
    const call = (ball) => ({ type: "call", ball });
    const { verdict } = await host.act(call(rows[0][0]), call(rows[0][1]), { type: "claim", card: id });
    expect(say(verdict.reason)).toContain(`It needs \\u001bword ${rows[0][2]}.`);
    expect((await host.act(call(rows[0][2]), { type: "claim", card: id })).verdict.tone).toBe("good");
  });

  test("an interval outlives a reload, counts down, and ends with the next ball", async () => {
    const first = calling();
    expect((await first.act({ type: "auto", on: true }, { type: "scene", scene: { minutes: 10 } })).auto).toBe(
      "paused",
    );
    const host = first.reload();
    const { endsAt } = host.now().scene;
    expect([0, 55_000, 999_000].map((passed) => countdown(endsAt, host.world.time + passed))).toEqual([
      "10:00",
      "9:05",
      "0:00",
    ]);
    expect((await host.act("call")).scene).toBeNull();
  });
});

test.each([9, 40, 1000])("a room of cards from %i items agrees with checking each card", (count) => {
  const list = { items: words(count), size: 3, free: count === 40 };
  const [set, pattern, { calls }] = [
    new CardSet("FALL26", { list }),
    parsePattern("line", { list }),
    bingoCalls("a", { list }),
  ];
  const numbers = words(70).map((_, place) => 3 * place + 1);
  const room = new Room(set, numbers);
  for (const share of [0.2, 0.5, 0.3]) {
    const called = calls.slice(0, Math.ceil(share * count));
    const lacking = (squares) =>
      Int32Array.from(numbers).filter(
        (number) => checkCard(set.card(number), pattern, called).missing.length === squares,
      );
    expect(room.survey(pattern, called)).toEqual({ winners: lacking(0), oneAway: lacking(1) });
  }
});

describe("leaving the evening", () => {
  const pictured = { ...sums, hideCaptions: true, items: [...sums.items, { text: "fox", picture: PICTURE }] };

  test.each([null, 3])("a phone gets its own squares, and no clue or picture (pages: %s)", (bookPages) => {
    const player = {
      ...checkEveningSettings({
        list: { ...pictured, items: [...pictured.items, ...words(900)] },
        set: "FALL26",
        bookPages,
      }),
      cards: "4-5",
    };
    const link = cardLink(SITE, player);
    const read = (holder) =>
      cardsForGame(holder, 3).map(({ id, rows }) => [id, rows.flat().map(variantOf(holder).nameOf)]);
    expect(read(parseCardLink(link))).toEqual(read(player));
    expect([link.length < 600, JSON.stringify(parseCardLink(link))]).toEqual([
      true,
      expect.not.stringMatching(/clue|data:/),
    ]);
    expect(() => parseCardLink(link.replace(/list=..../, "list="))).toThrow("cut off or damaged");
  });

  test("an evening's link has captions in place of pictures, and makes the same cards", () => {
    const settings = checkEveningSettings({ list: pictured, branding: { logo: PICTURE, sponsor: "The bakery" } });
    const linked = parseEveningLink(eveningLink(SITE, settings));
    expect([linked.list.items[0], linked.list.hideCaptions, linked.branding]).toEqual([
      { text: "fox" },
      false,
      { sponsor: "The bakery" },
    ]);
    expect([bingoCard("A", 1, linked), linked.list.items[1]]).toEqual([
      bingoCard("A", 1, settings),
      settings.list.items[1],
    ]);
  });

  test.each([
    [30, true],
    [1000, false],
  ])("the proof of a list of %i is checked from its link", async (count, hasTexts) => {
    const { view, calls } = await calling({ list: { items: words(count) } }).act("call", "call", "end");
    const link = proofLink(SITE, drawProof(view.game, view.settings));
    const proof = parseProofLink(link);
    expect([verifyProof(proof).valid, verifyProof({ ...proof, calls: proof.calls.toReversed() }).valid]).toEqual([
      true,
      false,
    ]);
    expect(variantOfProof(proof).nameOf(proof.calls[0])).toBe(hasTexts ? calls[0].cue : `#${calls[0].item}`);
    expect(() => parseProofLink(link.slice(0, -1))).toThrow("cut off");
  });

  test("a CSV has the texts of the squares, and no formula", () => {
    const settings = checkEveningSettings({
      set: "A",
      list: { items: ["007", "1/2", "=1+1", "<b>", ...words(4)], size: 3, free: true },
    });
    const cells = [...cardsCsv(settings, [1, 1], ENGLISH)][1].trim().split(",");
    expect(cells.slice(-9).toSorted()).toEqual(["'=1+1", "007", "1/2", "<b>", "FREE", ...words(4)]);
  });
});
