import fc from "fast-check";
import { expect, test } from "vitest";
import { figures, fixture, nonBlankLines, scripted, vectors } from "../../test/helpers.ts";
import { attempt, range } from "../base/index.ts";
import {
  CountHeadsGame,
  CountHeadsPlayback,
  countHeads,
  countHeadsOdds,
  DEFAULT_SETTINGS,
  oddRoundsWarning,
  parseSettings,
  seededGame,
  simulateGame,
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
  expect(oddRoundsWarning({ ...DEFAULT_SETTINGS, rounds: 3 })).toContain("92%");
  expect(oddRoundsWarning(DEFAULT_SETTINGS)).toBeNull();
});

test("simulated games close in on the odds", () => {
  const settings = { capacity: 4, initial: 3, rounds: 3 };
  const outcomes = range(1, 3000).map((number) => simulateGame("lesson", settings, number));
  for (const [outcome, chance] of Object.entries(countHeadsOdds(settings))) {
    expect(Math.abs(outcomes.filter((other) => other === outcome).length / 3000 - chance)).toBeLessThan(0.025);
  }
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

test("a playback goes through the parts of each turn", () => {
  const playback = new CountHeadsPlayback("piggy", { capacity: 10, initial: 9, rounds: 2 });
  const seen = [];
  for (let view = playback.view(); view.next; view = playback.view()) {
    seen.push([view.player, view.next, view.bank.length, view.landed.length, view.overflowed].join(" "));
    playback.finishPart();
  }
  expect(seen).toEqual([
    "computer fill 0 0 false",
    "computer shake 10 0 true",
    "computer empty 10 0 true",
    "computer pass 0 10 true",
    "user fill 0 0 false",
    "user shake 10 0 true",
    "user empty 10 0 true",
  ]);
});

test("at any pace a playback ends as its seed's game, and then the winner is certain", () => {
  const anyPace = fc.array(fc.constantFrom("step", "finishPart", "finishRound"));
  fc.assert(
    fc.property(fc.nat().map(String), anySettings, anyPace, (seed, settings, pace) => {
      const playback = new CountHeadsPlayback(seed, settings);
      for (const move of pace) playback[move]();
      playback.finishGame();
      const { result, chances, rounds } = playback.view();
      expect({ seed, ...result }).toEqual(countHeads(seed, settings));
      expect([chances[result.winner], rounds.length]).toEqual([1, settings.rounds]);
    }),
  );
});

test("the running chances agree with trying every toss to come", () => {
  const settings = { capacity: 3, initial: 1, rounds: 3 };
  for (const seed of ["a", "b", "c", "d"]) {
    const playback = new CountHeadsPlayback(seed, settings);
    const userStarts = playback.view().firstPlayer === "user";
    const toCome = [1, 1, 1, -1, -1, -1, 1, 1, 1].map((sign) => (userStarts ? sign : -sign));
    while (playback.view().next) {
      playback.step();
      const { lastStep, heads, chances } = playback.view();
      if (lastStep.type === "tossed") toCome.shift();
      let leads = [heads.user - heads.computer];
      for (const sign of toCome) leads = leads.flatMap((lead) => [lead, lead + sign]);
      const share = (sign) => leads.filter((lead) => Math.sign(lead) === sign).length / leads.length;
      expect(chances).toEqual({ user: share(1), tie: share(0), computer: share(-1) });
    }
  }
});
