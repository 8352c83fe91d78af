import { expect, test } from "vitest";
import { cageNight, playFor, SET } from "../../../test/bingo-night.ts";
import { vectors } from "../../../test/helpers.ts";
import { range } from "../../base/index.ts";
import { parsePrize } from "../../money/index.ts";
import { sealOf } from "../../random/index.ts";
import { bingoCalls } from "../cards/index.ts";
import { BALLS_75, BALLS_90, spokenCall } from "../variants/index.ts";
import { BingoEvening } from "./index.ts";

const CALL = { type: "call" };
const END = { type: "end" };

function callAll(evening) {
  while (evening.view().game.can.call) evening.play(CALL);
  return evening.view().game.calls;
}

test.each(vectors.bingoCalls)(
  "the caller calls the published $balls balls, and no more",
  ({ seed, word, balls, calls }) => {
    const evening = new BingoEvening({ balls }, { seed });
    if (word) evening.play({ type: "word", word: word.toUpperCase() });
    expect(callAll(evening)).toEqual(calls);
    expect(() => evening.play(CALL)).toThrow("Every ball has been called");
  },
);

test("undo is no second draw, and the log keeps both moves", () => {
  const evening = new BingoEvening();
  const first = evening.play(CALL);
  evening.play({ type: "undo" });
  expect(evening.view().game.calls).toEqual([]);
  expect(() => evening.play({ type: "undo" })).toThrow("no call to undo");
  expect(evening.play(CALL)).toEqual(first);
  expect(evening.save().games[0].moves).toEqual([first, { type: "undo" }, first]);
});

test("a lucky word is set once, and never after a ball, even an undone one", () => {
  const [worded, called] = [new BingoEvening(), new BingoEvening()];
  expect(() => worded.play({ type: "word", word: " " })).toThrow("empty");
  worded.play({ type: "word", word: "owl" });
  expect(() => worded.play({ type: "word", word: "bat" })).toThrow("already has");
  called.play(CALL);
  called.play({ type: "undo" });
  expect(() => called.play({ type: "word", word: "owl" })).toThrow("before the first ball");
});

test("the seed stays out of the view until the game is over, and then matches the seal", () => {
  const evening = new BingoEvening();
  const { seed } = evening.save().games[0];
  evening.play(CALL);
  expect(JSON.stringify(evening.view())).not.toContain(seed);
  evening.play(END);
  expect(evening.view().game).toMatchObject({ seed, seal: sealOf(seed), sealed: true });
  expect(() => evening.play(CALL)).toThrow("over");
});

test("each game has a seed of its own, and a typed one replays the whole evening", () => {
  const seedsOf = (options) => {
    const evening = new BingoEvening({}, options);
    expect(() => evening.nextGame()).toThrow("End this game");
    evening.play(END);
    evening.nextGame();
    return evening.save().games.map((game) => game.seed);
  };
  expect(new Set([...seedsOf(), ...seedsOf()]).size).toBe(4);
  expect(seedsOf({ seed: "42" })).toEqual(["42", "0610d67ee43cb510c0bc78a6f0f62c9f589f12708e014303caeb2a347f11c858"]);
});

test("balls that no stage can use may be passed over, and the rest keep their order", () => {
  const evening = new BingoEvening(
    { games: [{ stages: [{ pattern: "four-corners" }], passOver: true }] },
    { seed: "42" },
  );
  expect(evening.view().game).toMatchObject({ passedOver: ["I", "N", "G"], ballsLeft: 30 });
  expect(callAll(evening)).toEqual(bingoCalls("42").calls.filter((ball) => ball <= 15 || ball > 60));
});

test.each([
  [{ type: "call", ball: 9 }, "B-9 is already call 1"],
  [{ type: "call", ball: 76 }, "from 1 to 75"],
  [{ type: "call" }, "Type the ball"],
  [{ type: "correct", call: 2, ball: 9 }, "already call 1"],
  [{ type: "correct", call: 3, ball: 1 }, "from 1 to 2"],
  [{ type: "word", word: "owl" }, "real cage"],
  [{ type: "toString" }, "no such move"],
])("in a cage game, %j is refused and changes nothing", (move, cause) => {
  const { evening, call } = cageNight();
  call(9, 40);
  const before = evening.save();
  expect(() => evening.play(move)).toThrow(cause);
  expect(evening.save()).toEqual(before);
});

test("a drawn ball can be neither chosen nor corrected", () => {
  const evening = new BingoEvening({}, { seed: "42" });
  for (const ball of [5, 27]) expect(() => evening.play({ type: "call", ball })).toThrow("only with a real cage");
  evening.play(CALL);
  expect(() => evening.play({ type: "correct", call: 1, ball: 5 })).toThrow("real cage");
});

test("a game can be replanned until it begins, and keeps its seal and word", () => {
  const evening = new BingoEvening();
  evening.play({ type: "word", word: "owl" });
  const { seal } = evening.view().game;
  evening.replan(playFor(["x"]).games);
  expect(evening.view()).toMatchObject({ game: { seal, word: "owl" }, stage: { pattern: { name: "x" } } });
  evening.play(CALL);
  expect(() => evening.replan(playFor(["line"]).games)).toThrow("has begun");
  evening.replan([...playFor(["x"]).games, ...playFor(["coverall"]).games]);
  evening.play(END);
  expect(evening.view().over).toBe(false);
  evening.nextGame();
  expect(evening.view()).toMatchObject({ game: { number: 2, word: "" }, stage: { pattern: { name: "coverall" } } });
});

test.each([
  [{ cards: "1-5" }, "set's code"],
  [{ bookPages: 3 }, "set's code"],
  [{ set: SET, bookPages: 100, cards: "10001" }, "from 1 to 10,000"],
  [{ set: SET, balls: 90, bookPages: 1, cards: "1-20000" }, "At most 100,000"],
  [{ cage: 1 }, "true or false"],
  [playFor(["line", 2500]), "{ cents }"],
  [{ games: [] }, "number of games"],
  [playFor(), "number of stages"],
  [{ currency: "CAD", ...playFor(["line", { cents: 1001 }]) }, "Coins cannot make"],
  [{ title: "x".repeat(1001) }, "1,000 characters"],
])("settings %# are refused", (choices, cause) => {
  expect(() => new BingoEvening(choices)).toThrow(cause);
});

test("a game that has run to 5,000 moves can still be called and ended", () => {
  const evening = new BingoEvening();
  for (const move of range(1, 2500).flatMap(() => [CALL, { type: "undo" }])) evening.play(move);
  evening.play(CALL);
  expect(() => evening.play({ type: "undo" })).toThrow("5,000 moves");
  expect(evening.play(END)).toEqual(END);
});

test("a prize is an amount, some words or nothing", () => {
  const prizes = ["25 Dollars", "1,50", " 2 tickets ", ""].map((text) => parsePrize(text, "USD"));
  expect(prizes).toEqual([{ cents: 2500 }, { cents: 150 }, { words: "2 tickets" }, null]);
  for (const unclear of ["€5", "1.005", "-5", "50p", "5 euros"])
    expect(() => parsePrize(unclear, "USD")).toThrow(RangeError);
});

test("a call can be spelled out, and has a nickname among 90", () => {
  expect(spokenCall(42, BALLS_90, { spellDigits: true })).toBe("four and two, forty-two");
  expect(spokenCall(7, BALLS_75, { spellDigits: true, nicknames: true })).toBe("B, on its own, seven");
  expect(spokenCall(11, BALLS_90, { nicknames: true })).toBe("Legs eleven, eleven");
  expect(spokenCall(90, BALLS_90, { nicknames: true })).toBe("Top of the shop, ninety");
  expect([
    new Set(BALLS_90.nicknames).size,
    new Set(range(1, 90).map((ball) => spokenCall(ball, BALLS_90))).size,
  ]).toEqual([90, 90]);
});
