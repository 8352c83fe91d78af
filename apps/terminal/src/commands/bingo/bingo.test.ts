import { bingoCalls } from "@fairdraw/core/bingo";
import { expect, test } from "vitest";
import { fairdraw, refusal } from "../../../test/command.ts";

test("bingo calls gives the library's order for a seed, a word and 90 balls", () => {
  const { stdout } = fairdraw("bingo --balls 90 calls --seed friday --word Clover --json");
  expect(JSON.parse(stdout)).toEqual(bingoCalls("friday", { word: "clover", balls: 90 }));
});

test("bingo calls tells a seed that it made", () => {
  const { seed, ...order } = JSON.parse(fairdraw("bingo calls --json").stdout);
  expect(order).toEqual(bingoCalls(seed));
});

test("only 75 or 90 balls are allowed", () => {
  expect(refusal("bingo calls --seed a --balls 80")).toContain("75 or 90");
});

test("the plain caller shows the seal, calls in the listed order, and ends with the seed", () => {
  const listed = fairdraw("bingo calls --seed friday").lines;
  expect(listed[1]).toMatch(/^1\. [BINGO]-\d+$/);
  const { status, lines } = fairdraw("bingo --seed friday", "\ncall\nend\ncall\n");
  expect({ status, lines }).toEqual({ status: 0, lines: [...listed.slice(0, 3), "Seed: friday"] });
});

test("a game that is left open keeps its seed secret", () => {
  const { stdout, stderr } = fairdraw("bingo", "call\nboard\n");
  expect((stdout + stderr).match(/[0-9a-f]{64}/g)).toHaveLength(1);
  expect(stdout).toMatch(/B +I +N +G +O\n.*Free/s);
});
