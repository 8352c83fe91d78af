import { range } from "@fairdraw/core/base";
import { BALLS_90, variantOf } from "@fairdraw/core/bingo/variants";
import { expect, test } from "vitest";
import { showScreen } from "../../../../test/screen.tsx";
import { Flashboard } from "./flashboard.tsx";

test("the flashboard shows the called balls only, and marks the latest", async () => {
  const screen = await showScreen(<Flashboard variant={BALLS_90} called={[90, 1, 17]} />);
  expect(screen.frame().match(/\[?\d+\]?/g)).toEqual(["1", "[17]", "90"]);
  const rows = screen.frame().split("\n");
  expect(rows.map((row) => row.match(/·|\d+/g).length)).toEqual(Array(9).fill(10));
});

test("80 balls have a row for each colour, in which the brackets move no ball", async () => {
  const screen = await showScreen(
    <Flashboard variant={variantOf({ balls: 80 })} called={[...range(41, 80), 23, 21, 22]} />,
  );
  expect(screen.text()).toMatch(/│ R( ·){20} │ │ Y 21\[22\]23( ·){17} │ │ B 41 42 .* 60 │ │ W 61 .* 80 │/);
  const columnOf = (ball) => screen.frame().match(new RegExp(`.*${ball}`))[0].length;
  expect(new Set([23, 43, 63].map(columnOf)).size).toBe(1);
});
