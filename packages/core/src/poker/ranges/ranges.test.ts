import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCards } from "../deck/index.ts";
import { combinationsIn } from "./grid.ts";
import { allCells, cellName, cellShares, paintCells, readCardsOrRange, readRange } from "./index.ts";
import { formatRange } from "./paint-range.ts";

const weightsIn = (text) => [...readRange(text).weights].filter(Boolean);
const cellsOf = (text) => allCells().filter((cell) => cellShares(readRange(text).weights)[cell] > 0);

test.each([
  ["QQ+", 18],
  ["A2s+", 48],
  ["KTo+", 36],
  ["A5s-A2s", 16],
  ["AK,AKs", 16],
  ["ak", 16],
  ["KA", 16],
  ["22-66", 30],
  ["T9s-65s", 20],
  ["76s+", 4],
  ["\ufeffA10s ; 66 – 22\r\n10h9h, ", 35],
  ["A♠K♠ KsAs", 1],
  ["As,Ks", 1],
  ["As Ks", 1],
  ["QQ+, As Ks, A♥ K♥", 20],
  ["random, AA:0", 1320],
  ["100%", 1326],
  ["0.9%", 6],
  ["0.91%", 12],
])("%j has %i combinations", (text, count) => {
  expect(weightsIn(text)).toHaveLength(count);
});

test.each([
  ["QQ:0, 75", "QQ:0;75"],
  ["QQ:0, 22, 5%", "QQ:0;22;5%"],
  ["QQ:0,75s,AA:1,77,KK:0.5,5%,A2,5%", "QQ:0,75s,AA:1,77,KK:0.5,5%,A2,5%"],
])("%j has no decimal comma, and nor has its short text", (typed, text) => {
  expect(readRange(typed).text).toBe(text);
  expect(readRange(text)).toEqual(readRange(typed));
});

test("a share takes whole hands from the top, and stops at the first that does not fit", () => {
  expect(formatRange(readRange("5%").weights)).toBe("77+, AJs+");
});

test("a combination that is named twice has its last weight", () => {
  const weights = weightsIn("AK:0.25, AKs:50%, AsKs");
  expect(weights.toSorted()).toEqual([...Array(12).fill(0.25), 0.5, 0.5, 0.5, 1]);
});

test.each(["As,Ks", "As Ks", "Ace of Spades, K♠"])("%s is one hand", (text) => {
  expect(formatCards(readCardsOrRange(text, "hand1"))).toBe("As Ks");
});

test.each([
  ["QQ+, AKx", '"AKx" is not a hand or a range. Did you mean AKs?'],
  ["AAs", "Did you mean AA?"],
  ["QQ++:0.5", "Did you mean QQ+:0.5?"],
  ["A5s-A2o", "Did you mean A5s-A2s?"],
  ["AKs-22", '"AKs-22" is not'],
  ["15", "Did you mean 15%?"],
  ["150%", "Did you mean 100%?"],
  ["randon", "Did you mean random?"],
  ["QQ:50", 'Did you mean "QQ:0.5"?'],
  ["AA,QQ : 0,75,KK", '"QQ:0,75" could be a decimal comma. For one number, write "QQ:0.75".'],
  ["QQ:0,5", 'write "QQ:0.5"'],
  ["QQ:1,5%", 'write "QQ:1.5%"'],
  ["22,5 %", 'write "22.5%"'],
  ["QQ:-1", "not a number from 0 to 1"],
  ["AsAs", "is twice in"],
  ["AA,".repeat(3334), "at most 10,000 characters"],
])("refusal %#", (text, message) => {
  expect(() => readCardsOrRange(text, "hand1")).toThrow(message);
});

test("suited hands lie above the grid's diagonal", () => {
  expect([0, 1, 13, 168].map(cellName)).toEqual(["AA", "AKs", "AKo", "22"]);
});

test("painting writes the shortest usual text, and keeps what it does not touch", () => {
  expect(paintCells(readRange("").weights, cellsOf("AA KK QQ 55 44 AKs AQs A3s A2s KQo"), 1)).toBe(
    "QQ+, 55-44, AQs+, A3s-A2s, KQo",
  );
  expect(paintCells(readRange("JJ+ AsKs:0.5").weights, cellsOf("KK"), 0)).toBe("AA, QQ-JJ, AsKs:0.5");
});

test("any range reads back from its text", () => {
  const stroke = fc.tuple(fc.nat(168), fc.nat(30), fc.nat(11), fc.constantFrom(0, 1, 1, 0.5, 0.000001));
  fc.assert(
    fc.property(fc.array(stroke), (strokes) => {
      const weights = new Float64Array(1326);
      for (const [first, length, skipped, weight] of strokes) {
        const cells = allCells().slice(first, first + length);
        for (const combination of cells.flatMap(combinationsIn).slice(skipped)) weights[combination] = weight;
      }
      expect(readRange(formatRange(weights)).weights.join()).toBe(weights.join());
    }),
    { numRuns: 40 },
  );
});
