import { expect, test } from "vitest";
import { vectors } from "../../../test/helpers.ts";
import { createRandom } from "../../random/index.ts";
import { BALLS_75, parseBall, parseBalls, variantOf } from "../variants/index.ts";
import { BingoSet, BingoToken, bingoCalls, seededBingoSet } from "./index.ts";

test.each(vectors.bingoCalls)("seed $seed gives the published $balls calls", ({ seed, word, balls, calls }) => {
  expect(bingoCalls(seed, { word, balls })).toEqual({ seal: vectors.seal.seal, calls });
});

test("tokens have letters only among 75", () => {
  expect([1, 15, 16, 45, 46, 75].map((n) => String(new BingoToken(n))).join()).toBe("B-1,B-15,I-16,N-45,G-46,O-75");
  const token = new BingoToken(7, { balls: 90 });
  expect([token.letter, String(token)]).toEqual([null, "7"]);
  expect(() => new BingoToken(76)).toThrow(RangeError);
  expect(() => new BingoSet(undefined, { balls: 60 })).toThrow("30, 75, 80 or 90");
  expect(() => bingoCalls("s", 90)).toThrow("{ balls: 90 }");
});

test("a board follows a card's steps, and is laid out under its heading", () => {
  const stream = createRandom("FALL26", { label: "bingo/75/card", index: 1 });
  let source = createRandom("for the first mix");
  const set = new BingoSet({ below: (n) => source.below(n) });
  source = stream;
  expect(set.generateBingoBoard().split("\n")).toEqual([
    "   B    I    N    G    O",
    "   3   22   35   52   63",
    "   2   18   33   49   69",
    "  15   16 Free   56   61",
    "   8   28   45   58   70",
    "   7   24   31   46   65",
  ]);
});

test("a board's tokens leave the set, and the others keep their order", () => {
  const set = seededBingoSet("board");
  const before = set.remainingItems().map((token) => token.number);
  const onBoard = set.drawBoard().flat();
  expect(set.remainingItems().map((token) => token.number)).toEqual(before.filter((n) => !onBoard.includes(n)));
  expect(set.numberRemaining()).toBe(51);
});

test("a full set gives three boards, and a 90-ball set none", () => {
  const set = seededBingoSet("three");
  expect([1, 2, 3, 4].map(() => set.generateBingoBoard() !== null)).toEqual([true, true, true, false]);
  expect(set.numberRemaining()).toBe(3);
  expect(seededBingoSet("none", { balls: 90 }).drawBoard()).toBeNull();
});

test.each(["27", "I27", "i 27", "I-27", " I - 27\r"])("%j is ball 27", (text) => {
  expect(parseBall(text, BALLS_75)).toBe(27);
});

test.each([
  ["B40", 75, "40 is under N"],
  ["76", 75, "from 1 to 75"],
  ["0", 90, "from 1 to 90"],
  ["B9", 90, "no letters"],
  ["X9", 75, '"X9"'],
  ["9 27 B9", 75, "B-9 is in the list twice"],
])("%j among %d balls is refused", (text, balls, cause) => {
  expect(() => parseBalls(text, variantOf({ balls }))).toThrow(cause);
});

test("a list of balls may be written in mixed ways", () => {
  expect(parseBalls("27, O-71;b 9\nN38", BALLS_75)).toEqual([27, 71, 9, 38]);
  expect(parseBalls(" ", BALLS_75)).toEqual([]);
});
