import { range } from "@fairdraw/core/base";
import { BALLS_90 } from "@fairdraw/core/bingo/variants";
import { expect, test } from "vitest";
import { showScreen } from "../../../../test/screen.tsx";
import { BigDigits } from "../../../components/big-digits.tsx";
import { BingoCard } from "../common/pictures.tsx";
import { Flashboard } from "./flashboard.tsx";

const WORDS = ["cat", "horse", "owl", "bee", "fox", "hen", "elk", "yak", "ram"];
const WORD_BINGO = {
  ...BALLS_90,
  grid: { rows: 3, columns: 3 },
  board: [range(1, 9)],
  nameOf: (item) => WORDS[item - 1],
};
const ROWS = [
  [1, null, 7],
  [2, 5, null],
  [null, 6, 9],
];

test("the flashboard shows the called balls only, and marks the latest", async () => {
  const screen = await showScreen(<Flashboard variant={BALLS_90} called={[90, 1, 17]} />);
  expect(screen.frame().match(/\[?\d+\]?/g)).toEqual(["1", "[17]", "90"]);
});

test("a kind of bingo with words on a small grid is drawn from its variant, and reads without colour", async () => {
  const screen = await showScreen(
    <>
      <BingoCard variant={WORD_BINGO} rows={ROWS} called={[7, 2]} lit={[7]} missing={[9]} />
      <Flashboard variant={WORD_BINGO} called={[7, 2]} />
      <BigDigits text="horse" />
    </>,
  );
  expect(screen.text()).toContain("│ cat · [ elk] │ │ (horse) fox · │ │ · hen < ram> │");
  expect(screen.text()).toMatch(/│ · \[horse\] · · · · elk · │.* horse$/);
});
