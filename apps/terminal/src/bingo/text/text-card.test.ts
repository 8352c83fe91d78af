import { bingoList, variantOf } from "@fairdraw/core/bingo/variants";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { words } from "../../../../../packages/core/test/lists.ts";
import { textCard, textCardLines } from "./text-card.ts";

const ODD = ["a".repeat(30), "b c d e f g h i j k l m ".repeat(8), "漢字".repeat(20), "👩🏽‍🚀", "🇲🇽", "\u001b[2J"];
const variant = variantOf({ list: bingoList({ items: [...ODD, ...words(19)], free: false }) });
const ROWS = [0, 5, 10, 15, 20].map((start) => [1, 2, 3, 4, 5].map((column) => start + column));

test("a card of any texts keeps its columns, and fits its place", () => {
  const lines = textCard(variant, ROWS, { lit: [1] }, { height: 14 }).map((line) =>
    line.map(({ text }) => text).join(""),
  );
  expect(lines.length).toBeLessThanOrEqual(14);
  expect(new Set(lines.map((line) => stringWidth(line)))).toEqual(new Set([78]));
  expect(lines[0]).toMatch(/^\[\\u001b\[2J *\]│/);
  expect(lines[1]).toContain("…");
});

test("in plain lines no letter is cut off", () => {
  const text = textCardLines(variant, ROWS).join("\n");
  expect([text.match(/a/g).length, text.match(/m/g).length, text.match(/漢/g).length]).toEqual([30, 8, 20]);
});
