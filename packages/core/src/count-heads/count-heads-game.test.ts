import fc from "fast-check";
import { expect, test } from "vitest";
import { figures, fixture, nonBlankLines, scripted, vectors } from "../../test/helpers.ts";
import { attempt } from "../base/index.ts";
import { say } from "../words/index.ts";
import {
  CountHeadsGame,
  CountHeadsPlayback,
  countHeads,
  countHeadsOdds,
  outlookOf,
  parseSettings,
  parseSomeSettings,
  seededGame,
  suggestSettings,
  transcriptLines,
} from "./index.ts";

const transcriptOf = (events) => nonBlankLines(events.flatMap(transcriptLines).join("\n"));
const fraction = (text) => text.split("/").reduce((top, bottom) => top / bottom);
const anySettings = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.nat(3), fc.integer({ min: 1, max: 5 }))
  .map(([initial, room, rounds]) => ({ capacity: initial + room, initial, rounds }));

test("the sample game's draws give its transcript", () => {
  const events = [];
  const random = scripted(vectors.countHeadsSample.draws);
  const result = new CountHeadsGame(vectors.countHeadsSample, {
    random,
    onEvent: (event) => events.push(event),
  }).play();
  expect(transcriptOf(events)).toEqual(nonBlankLines(fixture("count-heads-sample.txt")));
  expect([result, random.left]).toEqual([{ userHeads: 4, computerHeads: 9, winner: "computer" }, []]);
});

test("seed piggy gives its transcript, with a full bank", () => {
  const events = [];
  seededGame("piggy", { capacity: 10, initial: 9, rounds: 2 }, (event) => events.push(event)).play();
  expect(transcriptOf(events)).toEqual(nonBlankLines(fixture("count-heads-seed-piggy.txt")));
});

test.each([
  [[1, 0], "User wins!!!"],
  [[1, 1], "It's a tie!!!"],
])("tosses %j end with %s", ([user, computer], ending) => {
  const events = [];
  const random = scripted([1, ...[1, 0, 0, 0, user], ...[0, 6, 0, 0, computer]]);
  new CountHeadsGame({ capacity: 1, initial: 1, rounds: 2 }, { random, onEvent: (event) => events.push(event) }).play();
  expect(transcriptOf(events).at(-1)).toBe(ending);
});

test.each(figures.countHeads)("the odds of $rounds rounds are exact", ({ first, tie, ...settings }) => {
  expect(countHeadsOdds(settings)).toEqual({
    first: fraction(first),
    tie: fraction(tie),
    second: 1 - fraction(first) - fraction(tie),
  });
});

test("only an odd number of rounds is warned about", () => {
  expect([3, 4].map((rounds) => say(outlookOf({ capacity: 10, initial: 6, rounds })))).toEqual([
    "With an odd number of rounds, whoever goes first has an extra turn and wins 92% of games.",
    "A round tosses 8 pieces. Each side wins 43.0% of games, and 14.0% are ties.",
  ]);
});

test.each([
  [["0", "1", "1"], "capacity", "1 to 10,000"],
  [["10001", "1", "1"], "capacity", "1 to 10,000"],
  [["10", "60", "4"], "initial", "1 to 10,"],
  [["10", "6", "1001"], "rounds", "1 to 1,000"],
  [["10000", "6", "101"], "rounds", "at most 1,000,000"],
])("settings %j are refused", ([capacity, initial, rounds], field, allowed) => {
  const { error } = attempt(() => parseSettings({ capacity, initial, rounds }));
  expect([error.field, error.message]).toEqual([field, expect.stringContaining(allowed)]);
});

test("some settings are refused only if no others could go with them, and then by the limit that holds", () => {
  expect(parseSomeSettings({ initial: "5000", rounds: "200" })).toEqual({ initial: 5000, rounds: 200 });
  expect(() => parseSomeSettings({ initial: "5000", rounds: "201" })).toThrow("at most 1,000,000");
  expect(() => parseSomeSettings({ initial: "many" })).toThrow("pieces to start with");
  expect(() => parseSomeSettings({ capacity: "5", initial: "0" })).toThrow("from 1 to 5,");
  expect(() => parseSomeSettings({ initial: "0" })).toThrow("start with must be a whole number from 1 to 10,000,");
});

test("the suggested settings go with those that are given", () => {
  const suggested = [{}, { capacity: 3 }, { initial: 20, rounds: 2 }].map(suggestSettings);
  expect(suggested.map((typed) => Object.values(typed).join())).toEqual(["10,6,4", "3,3,4", "20,20,2"]);
});

test("a playback goes through the parts of each turn, and tells what happened", () => {
  const { dispatch, snapshot } = new CountHeadsPlayback("piggy", { capacity: 10, initial: 9, rounds: 2 });
  const seen = ["pause", "step", "part", "part", "step", "part", "step", "round"].map((action) => {
    dispatch(action);
    const { player, next, bank, landed, news } = snapshot();
    return [player, next, bank.length, landed.length, say(news)].join(" ");
  });
  expect(seen).toEqual([
    "computer fill 0 0 The computer goes first.",
    "computer fill 1 0 In goes a $5 bill. The bank holds 1 piece.",
    "computer shake 10 0 No more room: the bank is full, with 10 pieces.",
    "computer empty 10 0 The bank is well shaken.",
    "computer empty 9 1 A dime lands tails.",
    "computer pass 0 10 6 of 10 landed heads, worth $6.45. You have 0 heads, and the computer has 6.",
    "user fill 0 0 It is your turn.",
    "user  0 10 The computer wins. You have 5 heads, and the computer has 6.",
  ]);
});

test.each([
  [3, [1, 2, 3, 4, 5]],
  [38, [4, 8, 12, 16, 20, 24, 28, 32, 36, 40]],
  [119, [121]],
])("a bank of %d pieces and two more is filled in a few beats, which stop there", (initial, beats) => {
  const playback = new CountHeadsPlayback("piggy", { capacity: 200, initial, rounds: 2 });
  const held = [];
  playback.subscribe(() => held.push(playback.snapshot().bank.length));
  for (const action of ["play", ...Array(20).fill("beat")]) playback.dispatch(action);
  expect([held, playback.snapshot().next]).toEqual([beats, "shake"]);
});

test("skipping a long game gives way, and can be paused", () => {
  const { dispatch, snapshot } = new CountHeadsPlayback("big", { capacity: 1000, initial: 1000, rounds: 1000 });
  const seen = ["game", "beat", "pause", "beat"].map((action) => {
    dispatch(action);
    return `${snapshot().round} ${snapshot().running}`;
  });
  expect(seen).toEqual(["50 game", "100 game", "100 null", "100 null"]);
});

test("at any pace a playback ends as its seed's game, and then the winner is certain", () => {
  const anyPace = fc.array(fc.constantFrom("step", "play", "beat", "part", "round", "pause"));
  fc.assert(
    fc.property(fc.nat().map(String), anySettings, anyPace, (seed, settings, pace) => {
      const playback = new CountHeadsPlayback(seed, settings);
      for (const action of [...pace, "game"]) playback.dispatch(action);
      const { result, chances, rounds } = playback.snapshot();
      expect({ seed, ...result }).toEqual(countHeads(seed, settings));
      expect([chances[result.winner], rounds.length]).toEqual([1, settings.rounds]);
    }),
  );
});

test("a playback resumes at any step as it was", () => {
  const settings = { capacity: 3, initial: 2, rounds: 2 };
  const { dispatch, snapshot } = new CountHeadsPlayback("piggy", settings);
  const resumed = (steps) => new CountHeadsPlayback("piggy", settings, steps).snapshot();
  for (; snapshot().next; dispatch("step")) expect(resumed(snapshot().steps)).toEqual(snapshot());
  expect(resumed(1e15)).toEqual(snapshot());
});

test("the running chances agree with trying every toss to come", () => {
  const settings = { capacity: 3, initial: 1, rounds: 3 };
  for (const seed of ["a", "b", "c", "d"]) {
    const playback = new CountHeadsPlayback(seed, settings);
    const userStarts = playback.snapshot().player === "user";
    const toCome = [1, 1, 1, -1, -1, -1, 1, 1, 1].map((sign) => (userStarts ? sign : -sign));
    while (playback.snapshot().next) {
      playback.dispatch("step");
      const { lastStep, heads, chances } = playback.snapshot();
      if (lastStep.type === "tossed") toCome.shift();
      let leads = [heads.user - heads.computer];
      for (const sign of toCome) leads = leads.flatMap((lead) => [lead, lead + sign]);
      const share = (sign) => leads.filter((lead) => Math.sign(lead) === sign).length / leads.length;
      expect(chances).toEqual({ user: share(1), tie: share(0), computer: share(-1) });
    }
  }
});
