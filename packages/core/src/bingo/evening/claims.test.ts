import { expect, test } from "vitest";
import { cageNight, idOf, playFor, rowOf } from "../../../test/bingo-night.ts";
import { bingoRecord, resumeEvening } from "../../records/index.ts";
import { say } from "../../words/index.ts";
import { reportCsv } from "../csv/index.ts";
import { describeTie, eveningReport, HintWatcher, prizesOwed, verdictOf } from "./index.ts";

// The top rows of cards 1 and 417 have no number in common. Their second rows share 2, 18 and 33.
const [TOP_1, TOP_417] = [rowOf(1, 0), rowOf(417, 0)];
const BOTH_ON_ONE_BALL = [49, 69, 55, 64, 2, 18, 33];
const SPARE = 75;
const sentence = (evening) => say(verdictOf(evening.view()).reason);

test("a claim shows what is missing, and then the call that completed it", () => {
  const { evening, call, claim, wins } = cageNight();
  call(...TOP_417.slice(1));
  expect([claim(417), sentence(evening)]).toEqual(["no-win", "Card 417B does not win yet. It needs B-13."]);
  call(13);
  expect(evening.view().game.check).toBeNull();
  expect([claim(417), sentence(evening)]).toEqual(["win", "Card 417B wins: it was complete on call 5."]);
  expect(evening.view().game.check.squares).toEqual([0, 1, 2, 3, 4]);
  expect([claim(417), wins().length]).toEqual(["already-won", 1]);
});

test.each([
  ["USD", 1001, [501, 500]],
  ["CAD", 1005, [505, 500]],
])("two cards that complete on one ball share a prize in %s", (currency, cents, shares) => {
  const { call, claim, wins } = cageNight({ currency, ...playFor(["line", { cents }]) });
  call(...BOTH_ON_ONE_BALL);
  expect([claim(417), claim(1)]).toEqual(["win", "win"]);
  expect(wins().map((win) => win.cents)).toEqual(shares);
});

test("after playing on, a later card wins without a share, and a slow tied one gets its share", () => {
  const { evening, call, claim, wins } = cageNight(playFor(["line", { cents: 1000 }]));
  call(...BOTH_ON_ONE_BALL);
  claim(417);
  call(...rowOf(2, 0));
  expect([claim(2), sentence(evening), claim(1)]).toEqual([
    "win",
    expect.stringContaining("after the prize was won"),
    "win",
  ]);
  expect(wins().map((win) => win.cents)).toEqual([500, null, 500]);
});

test("where late claims do not count, a win must include the latest ball", () => {
  const { call, claim } = cageNight({ lateClaims: false });
  call(...TOP_417, SPARE);
  expect(claim(417)).toBe("late");
  call(...rowOf(417, 1));
  expect(claim(417)).toBe("win");
});

test("a card that is complete when its stage opens is in time", () => {
  const { evening, call, claim } = cageNight({ lateClaims: false, ...playFor(["x"], ["line"]) });
  call(...TOP_417, SPARE);
  evening.play({ type: "next-stage" });
  expect(claim(417)).toBe("win");
});

test("stages share one draw, and undo stops at the stage's start", () => {
  const { evening, call, claim } = cageNight({ balls: 90 });
  call(...rowOf(1, 0, 90));
  expect(claim(1)).toBe("win");
  evening.play({ type: "next-stage" });
  expect(claim(1)).toBe("no-win");
  expect(() => evening.play({ type: "undo" })).toThrow("stage before");
  call(...rowOf(1, 2, 90));
  expect(claim(1)).toBe("win");
  evening.play({ type: "previous-stage" });
  expect(evening.view().game.stages.map((stage) => stage.wins.length)).toEqual([1, 1, 0]);
});

test("a card that is not in play wins only if the host overrules, or lists it", () => {
  const { evening, call, claim, wins } = cageNight({ cards: "2-200" });
  call(...BOTH_ON_ONE_BALL);
  expect([claim(417), wins()]).toEqual(["not-in-play", []]);
  expect(claim(417, true)).toBe("win");
  evening.play({ type: "cards", cards: "1 to 200" });
  expect(claim(1)).toBe("win");
  evening.play({ type: "end" });
  evening.nextGame();
  expect(evening.view().game.cards).toBe("1-200");
});

test("with books, a claim must come from this game's page", () => {
  const { evening, call, claim } = cageNight({ bookPages: 5, cards: "1-100" });
  call(...TOP_417);
  expect([claim(417, true), sentence(evening)]).toEqual(["wrong-page", expect.stringContaining("page 2 of book 84")]);
  evening.play({ type: "end" });
  evening.nextGame();
  call(...TOP_417);
  expect(claim(417)).toBe("win");
});

test("claims are judged on the corrected list, before and after", () => {
  const { evening, call, claim, wins } = cageNight(playFor(["line", { cents: 100 }]));
  call(SPARE, ...TOP_417.slice(1));
  expect(claim(417)).toBe("no-win");
  evening.play({ type: "correct", call: 1, ball: 13 });
  expect([claim(417), evening.view().game.calls]).toEqual(["win", TOP_417]);
  evening.play({ type: "correct", call: 1, ball: SPARE });
  expect(wins()).toMatchObject([{ status: "lapsed", cents: null }]);
  evening.play({ type: "name", win: 1, name: "Table 4" });
  call(13);
  expect([wins()[0].status, claim(417)]).toEqual(["lapsed", "win"]);
  expect(wins()).toMatchObject([{ status: "standing", name: "Table 4", claimedOnCall: 6, cents: 100 }]);
});

test("a win lapses while its ball is undone", () => {
  const { evening, call, claim, wins } = cageNight();
  call(...TOP_1);
  claim(1);
  evening.play({ type: "undo" });
  expect(wins()[0].status).toBe("lapsed");
  call(...TOP_1);
  expect(wins()[0].status).toBe("standing");
});

test("balls that ran past the shout and were taken back make no tie", () => {
  const { evening, call, claim, wins } = cageNight(playFor(["line", { cents: 1000 }]));
  call(...TOP_417, ...TOP_1);
  claim(417);
  for (const _ of TOP_1) evening.play({ type: "undo" });
  call(...TOP_1);
  claim(1);
  expect(wins()).toMatchObject([
    { claimedOnCall: 5, cents: 1000 },
    { claimedOnCall: 10, cents: null },
  ]);
});

test("showing a withdrawn card again does not undo the host's ruling", () => {
  const { evening, call, claim, wins } = cageNight();
  call(...TOP_1);
  claim(1);
  evening.play({ type: "withdraw", win: 1 });
  expect([claim(1), claim(1, true), evening.view().stage.won]).toEqual(["withdrawn", "withdrawn", false]);
  evening.play({ type: "award", card: idOf(1) });
  expect([claim(1), wins().map((win) => win.status)]).toEqual(["already-won", ["withdrawn", "standing"]]);
});

test("an earlier game's winners can be put right, but not its draw or its cards", () => {
  const { evening } = cageNight();
  evening.play({ type: "end" });
  evening.nextGame();
  evening.play({ type: "award" }, { game: 1 });
  evening.play({ type: "name", win: 1, name: "Table \u001b4" }, { game: 1 });
  expect(reportCsv(eveningReport(resumeEvening(bingoRecord(evening)).view()))).toContain(
    "1,1,Any line,,Table \\u001b4",
  );
  expect(() => evening.play({ type: "call", ball: 1 }, { game: 1 })).toThrow("over");
  expect(() => evening.play({ type: "cards", cards: "1" }, { game: 1 })).toThrow("earlier game");
  expect(() => evening.play({ type: "award" }, { game: 3 })).toThrow("from 1 to 2");
});

test("shop-bought cards are read back, and win by hand", () => {
  const { evening, call, wins } = cageNight({ set: null });
  call(1, 2, 3, 4, 5);
  expect(() => evening.play({ type: "claim", card: "417B" })).toThrow("read back");
  const readBack = (...numbers) => evening.play({ type: "read-back", numbers }) && sentence(evening);
  expect(readBack(1, 2, 3, 40, 50)).toBe("N-40 and G-50 were not called.");
  expect(readBack(1, 2)).toContain("the pattern needs 4");
  expect(readBack(1, 2, 3, 4, 5)).toBe("Every number was called.");
  evening.play({ type: "award", name: "Table 4" });
  expect(wins()).toMatchObject([{ name: "Table 4", card: null, byHand: true, sharesPrize: true }]);
});

test("hints count the near cards and name a missed winner", () => {
  const { evening, call, claim } = cageNight({ cards: "1, 417" });
  const watcher = new HintWatcher();
  call(...BOTH_ON_ONE_BALL.slice(0, -1));
  expect(watcher.hints(evening.view())).toEqual({ cards: 2, oneAway: 2, missed: 0, missedIds: [] });
  call(33);
  claim(1);
  expect(watcher.hints(evening.view())).toMatchObject({ missed: 1, missedIds: ["417B"] });
  evening.play({ type: "cards", cards: "1" });
  expect(watcher.hints(evening.view())).toMatchObject({ cards: 1, missed: 0 });
  evening.play({ type: "cards", cards: "" });
  expect(watcher.hints(evening.view())).toBeNull();
});

test("the report lists every win and says what was done by hand, and names stay text in its CSV", () => {
  const stages = playFor(["line", { cents: 1000 }], ["two-lines", { words: "a hamper" }], ["coverall"]);
  const { evening, call, claim } = cageNight({ title: 'Fête "26"', ...stages });
  call(...BOTH_ON_ONE_BALL);
  claim(1);
  claim(417);
  evening.play({ type: "next-stage" });
  evening.play({ type: "award", card: idOf(1), name: "a;b\nc" });
  evening.play({ type: "end" });
  evening.play({ type: "withdraw", win: 1 });
  evening.play({ type: "name", win: 2, name: "=1+1" });
  const report = eveningReport(evening.view());
  expect(report.totalCents).toBe(1000);
  expect(prizesOwed(report)).toEqual([{ who: "Game 1, Any line: =1+1, card 417B", cents: 1000 }]);
  expect(reportCsv(report).split("\r\n")).toEqual([
    "\ufeffEvening,Game,Stage,Pattern,Prize,Winner,Card,Call,Paid,Currency,Note",
    '"Fête ""26""",1,1,Any line,$10.00,,1R,7,,USD,Withdrawn',
    '"Fête ""26""",1,1,Any line,$10.00,\'=1+1,417B,7,10.00,USD,',
    '"Fête ""26""",1,2,Two lines,a hamper,"a;b\nc",1R,7,,USD,Awarded by hand',
    '"Fête ""26""",1,3,Coverall,,,,,,USD,No winner',
    "",
  ]);
});

test.each([
  [{ cents: 10000 }, "7 players, $14.29 or $14.28 each"],
  [{ cents: 700 }, "7 players, $1.00 each"],
  [undefined, "7 players"],
])("a tie for %j is summed up without the win that was withdrawn", (prize, summary) => {
  const { evening, call } = cageNight(playFor(["line", prize]));
  call(SPARE);
  for (let win = 1; win <= 8; win++) evening.play({ type: "award" });
  evening.play({ type: "withdraw", win: 3 });
  expect(describeTie(evening.view().stage, "USD")).toBe(summary);
});

test("a 90-ball winner holds a ticket, as the paper calls it", () => {
  const { evening, call, claim } = cageNight({ balls: 90, ...playFor(["line", { cents: 500 }]) });
  const id = idOf(1, 90);
  call(...rowOf(1, 0, 90));
  claim(1);
  expect(sentence(evening)).toBe(`Ticket ${id} wins: it was complete on call 5.`);
  expect(prizesOwed(eveningReport(evening.view()))[0].who).toContain(`ticket ${id}`);
  expect(() => evening.play({ type: "award", card: id })).toThrow(`Ticket ${id} has already won`);
});
