import fc from "fast-check";
import { expect, test } from "vitest";
import { makeFragment, parseGameLink } from "./index.ts";

const NAMES = ["seed", "moves"];
const LINK = "https://example.org/poker/#seed=friday+night&moves=4&v=1";
const VALUES = { seed: "friday night", moves: "4" };

test("a link keeps its form for good, with the version last", () => {
  expect(`https://example.org/poker/${makeFragment({ seed: "friday night", moves: 4 })}`).toBe(LINK);
  expect(parseGameLink(LINK, NAMES)).toEqual(VALUES);
});

test("a link carries any text", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (seed) => {
      expect(parseGameLink(makeFragment({ seed }), ["seed"])).toEqual({ seed });
    }),
    { seed: 1 },
  );
});

test.each([LINK.replace("moves", "mo\r\n ves"), `(${LINK}).`, `<${LINK}%3E%20`, LINK.replace("+", "%20")])(
  "a link survives a mail program, a browser and the end of a sentence: %j",
  (link) => expect(parseGameLink(link, NAMES)).toEqual(VALUES),
);

test("a link that is cut off anywhere is refused", () => {
  for (let end = 0; end < LINK.length; end++) {
    expect(() => parseGameLink(LINK.slice(0, end), NAMES)).toThrow("Its end is missing or damaged.");
  }
});

test.each([
  ["#moves=4&v=1", 'Its "seed" is missing or damaged. Ask for the whole link.'],
  ["#seed=a&moves=4&moves=5&v=1", 'Its "moves" is missing or damaged. Ask for the whole link.'],
  ["#v=2", "It was made by a newer Fairdraw. Open it on the site that it came from."],
])("%s is refused with the reason", (link, message) => {
  expect(() => parseGameLink(link, NAMES)).toThrow(message);
});
