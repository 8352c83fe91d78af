import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { VARIANTS } from "@fairdraw/core/bingo/variants";
import { listInWords } from "@fairdraw/core/words";
import { expect, test } from "vitest";
import { fairdraw, refusal } from "../../test/command.ts";

test("bingo calls gives the library's order for a seed, a word and 90 balls", () => {
  const { stdout } = fairdraw("bingo --balls 90 calls --seed friday --word Clover --json");
  expect(JSON.parse(stdout)).toEqual(bingoCalls("friday", { word: "clover", balls: 90 }));
});

test("bingo calls tells a seed that it made", () => {
  const { seed, ...order } = JSON.parse(fairdraw("bingo calls --json").stdout);
  expect(order).toEqual(bingoCalls(seed));
});

test("the help lists every kind of bingo, and no other is allowed", () => {
  const kinds = VARIANTS.map(({ count }) => count);
  expect(fairdraw("bingo --help").stdout).toContain(`${listInWords(kinds.toSorted(), "or")} (default: ${kinds[0]})`);
  expect(refusal("bingo calls --seed a --balls 70")).toContain("30, 75, 80 or 90");
});

const CHECK = ["bingo", "check", "417b", "--set", "fall26", "--pattern", "line", "--called"];

test("bingo check names the call that completed a card, and draws its winning shape", () => {
  const called = "8, 1 I17 G-54 67 2";
  const { status, stdout } = fairdraw([...CHECK, called, "--json"]);
  expect([status, JSON.parse(stdout)]).toEqual([0, { wins: true, completedOnCall: 5, missing: [] }]);
  expect(fairdraw([...CHECK, called]).lines).toContain("[ 8] [17] Free [54] [67]");
});

test("bingo check exits 1 with what is missing", () => {
  const { status, stdout } = fairdraw([...CHECK, "8 17 54", "--json"]);
  expect([status, JSON.parse(stdout)]).toEqual([1, { wins: false, completedOnCall: null, missing: [67] }]);
  expect(fairdraw([...CHECK, "8 17 54"]).lines).toContain("( 8) (17) Free (54) <67>");
});

test("bingo check refuses calls that cannot be, and takes a grid as a pattern", () => {
  expect(refusal([...CHECK, "8 8"])).toContain("twice");
  const grid = "XX.../X..../...../...../..... turn";
  expect(fairdraw([...CHECK, "58 70 64", "--pattern", grid]).status).toBe(0);
});

test("bingo patterns draws each pattern within 80 columns", () => {
  const names = (flags) => JSON.parse(fairdraw(`bingo patterns --json ${flags}`).stdout).map(({ name }) => name);
  expect(names("--balls 90")).toEqual(["line", "two-lines", "full-house"]);
  const { stdout, lines } = fairdraw("bingo patterns");
  expect(names("").length).toBeGreaterThanOrEqual(40);
  expect(stdout.split(/\s+/)).toEqual(expect.arrayContaining(names("")));
  expect(stdout).toContain(
    'five rows. Add turn, mirror or move if those win too:\n  --pattern "Hook: XXX../X..../X..../...../.....',
  );
  expect(lines[1]).toMatch(/^X X X X X .* X \. \. \. X$/);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
});
