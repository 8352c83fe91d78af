import { expect, test } from "vitest";
import { BALLS_75, BALLS_90 } from "../variants/index.ts";
import { findPatterns, parsePattern, patternsIn } from "./pattern.ts";

const search = (...args) => {
  const { patterns, isGuess } = findPatterns(...args);
  return [isGuess, ...patterns.map(({ name }) => name)];
};

test.each([
  ["CORNER", false, "four-corners", "line-or-corners", "inside-corners"],
  ["black out", false, "coverall"],
  ["2 lines", false, "two-lines"],
  ["x", false, "x", "six-pack"],
  ["four conrers", true, "four-corners"],
  ["stmap", true, "postage-stamp", "double-stamp"],
  ["juggle", true],
])("a search for %j", (text, ...found) => {
  expect(search(BALLS_75, text)).toEqual(found);
});

test("the empty search finds all, and the host's own patterns come first", () => {
  expect(findPatterns(BALLS_75, " ").patterns).toEqual(patternsIn(BALLS_75));
  const own = parsePattern("Big heart: XXX../X..../X..../...../.....");
  expect(search(BALLS_75, "heart", [own])).toEqual([false, own.name, "heart"]);
  expect(search(BALLS_90, "ful hose")).toEqual([true, "full-house"]);
});

test.each([
  ["coveral", "Did you mean coverall?"],
  ["balckout", "Did you mean coverall?"],
  ["stamp", "Did you mean postage-stamp or double-stamp?"],
  ["lien", "Did you mean line?"],
  ["q", "Give line, two-lines"],
])("%j is refused, never guessed", (text, cure) => {
  expect(() => parsePattern(text)).toThrow(cure);
});
