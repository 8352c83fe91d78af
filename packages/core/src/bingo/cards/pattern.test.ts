import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture } from "../../../test/helpers.ts";
import { range } from "../../base/index.ts";
import { BALLS_75, pictureRows } from "../variants/index.ts";
import {
  bingoCalls,
  bingoCard,
  bingoPatterns,
  CardSet,
  checkCard,
  fewestNumbers,
  parsePattern,
  Room,
  unusedLetters,
} from "./index.ts";

const card = bingoCard("FALL26", 417);
const HOOK = "XXX../X..../...../...../.....";
const all = [...bingoPatterns(75), ...bingoPatterns(90)];

test("there are over 40 different patterns for 75 balls, each found by its name and its title", () => {
  expect(new Set(bingoPatterns().map(({ shapes }) => shapes.toSorted().join())).size).toBe(bingoPatterns().length);
  expect(bingoPatterns().length).toBeGreaterThan(40);
  for (const pattern of all) {
    for (const text of [pattern.name, pattern.title]) expect(parsePattern(text, pattern.balls)).toEqual(pattern);
  }
});

test("a released pattern keeps its shapes, since saved games name it", () => {
  for (const [key, [count, total]] of Object.entries(JSON.parse(fixture("pattern-shapes.json")))) {
    const [balls, name] = key.split("/");
    const { shapes } = parsePattern(name, Number(balls));
    expect([shapes.length, shapes.reduce((a, b) => a + b)], key).toEqual([count, total]);
  }
});

test.each([
  ["line", 12, 4],
  ["2 Lines", 66, 8],
  ["hard way", 8, 5],
  ["postage_stamp", 4, 4],
  ["six-pack", 24, 5],
  ["Blackout", 1, 24],
  [HOOK, 1, 4],
  [`${HOOK} mirror`, 2, 4],
  [`${HOOK} turn`, 4, 4],
  [`${HOOK} +Turn +Mirror`, 8, 4],
  [`${HOOK} turn mirror move`, 96, 3],
  ["X..../...../...../...../..... move", 24, 1],
])("%s wins in %d ways, with %d numbers at best", (text, ways, numbers) => {
  const pattern = parsePattern(text);
  expect([pattern.shapes.length, fewestNumbers(pattern)]).toEqual([ways, numbers]);
});

test("every position of a pattern wins, and none with a number short", () => {
  for (const pattern of [...all, parsePattern(`${HOOK} turn mirror`)]) {
    const own = bingoCard("FALL26", 417, pattern);
    for (const shape of pattern.shapes) {
      const calls = own.rows.flat().filter((number, square) => number && (shape >> square) & 1);
      expect(checkCard(own, { ...pattern, shapes: [shape] }, calls.slice(1)).missing).toEqual([calls[0]]);
      expect(checkCard(own, pattern, calls).wins).toBe(true);
    }
  }
});

test("a turned pattern really is turned", () => {
  expect(parsePattern(`${HOOK} turn`).shapes.map((shape) => pictureRows(shape, BALLS_75.grid).join("/"))).toEqual([
    HOOK,
    "...XX/....X/....X/...../.....",
    "...../...../...../....X/..XXX",
    "...../...../X..../X..../XX...",
  ]);
});

test.each([
  "xxx.. x.... ..... ..... .....",
  "###--\r\n#----\r\n-----\r\n-----\r\n-----\r\n",
  "1110010000000000000000000",
  "XXX../X…./…../…../…..",
  [..."XXX..X..................."].join(" "),
])("%j is the same grid", (text) => {
  expect(parsePattern(text).name).toBe(HOOK);
});

test("an own pattern keeps its title and freedoms in its name", () => {
  const pattern = parsePattern(`Move: 2 <b>:${HOOK},turn`);
  expect([pattern.title, pattern.shapes.length]).toEqual(["Move: 2 <b>", 4]);
  expect(parsePattern(pattern.name)).toEqual(pattern);
});

test.each([
  ["zigzag", 75, "Give line, two-lines"],
  ["constructor", 75, "not a 75-ball pattern"],
  ["x", 90, "line, two-lines or full-house"],
  ["XXX./X...../...../...../.....", 75, "five rows of five"],
  ["...../...../..X../...../.....", 75, "besides the free one"],
])("%j for %d balls is refused", (text, balls, cause) => {
  expect(() => parsePattern(text, balls)).toThrow(cause);
});

test("a check names the first call that won, or what is missing", () => {
  const line = parsePattern("line");
  expect(checkCard(card, line, [8, 17, 1, 54])).toMatchObject({ wins: false, completedOnCall: null, missing: [67] });
  expect(checkCard(card, line, [38, 33, 39, 8, 17, 54, 67, 34])).toEqual({
    wins: true,
    completedOnCall: 7,
    missing: [],
    squares: [10, 11, 12, 13, 14],
  });
  expect(() => checkCard(card, parsePattern("line", 90), [])).toThrow("other kind");
  for (const calls of [[8, 8], [76]]) expect(() => checkCard(card, line, calls)).toThrow(RangeError);
});

test("letters are unused only if no stage needs them", () => {
  const unused = (...names) => unusedLetters(names.map((name) => parsePattern(name))).join("");
  expect([unused("four-corners"), unused("x"), unused("four-corners", "inside-corners"), unused("line")]).toEqual([
    "ING",
    "N",
    "N",
    "",
  ]);
});

test("a room's survey agrees with checking each card, as calls come and go", () => {
  const anyPattern = fc.constantFrom(...all, ...bingoPatterns(90), parsePattern("X..../...../...../...../....."));
  const anyCalls = fc.array(fc.tuple(fc.constantFrom("a", "b"), fc.nat(90)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(anyPattern, fc.nat(70), anyCalls, (pattern, count, steps) => {
      const set = new CardSet("ROOM", pattern);
      const numbers = range(1, count).map((place) => 3 * place);
      const room = new Room(set, numbers);
      for (const [seed, length] of steps) {
        const calls = bingoCalls(seed, pattern).calls.slice(0, length);
        const short = (by) =>
          Int32Array.from(numbers).filter((n) => checkCard(set.card(n), pattern, calls).missing.length === by);
        expect(room.survey(pattern, calls)).toEqual({ winners: short(0), oneAway: short(1) });
      }
    }),
    { numRuns: 200 },
  );
});
