import { copyFileSync } from "node:fs";
import { bingoForecast, describeLength } from "@fairdraw/core/bingo/forecast";
import { expect, test } from "vitest";
import { showBingo, startCalling } from "../../../../test/caller.tsx";
import { fixture, scratch } from "../../../../test/command.ts";
import { KEY } from "../../../../test/screen.tsx";

const { enter, escape: esc, tab, down, up } = KEY;
const HOOK = "Hook: XXX../X..../X..../...../..... turn";

test("a ten-game evening is set up with stages, prizes, a grid, books and a tested card", async () => {
  const screen = await showBingo();
  await screen.choose("Options");
  await screen.press("Friday", tab, tab, tab, "eur", tab, "perhaps", enter);
  expect(screen.text()).toContain("Answer yes or no");
  await screen.press(KEY.ctrlU, "no", enter);
  await screen.choose("Games and prizes");
  await screen.press(enter, enter, "1.500", enter);
  expect(screen.text()).toContain("✗");
  await screen.press(KEY.ctrlU, "12,50", enter, "s", down, enter, "a hamper", enter);
  await screen.press("g", "t", HOOK, enter, enter, "p", "c".repeat(9), "d", esc);
  await screen.choose("Cards");
  await screen.press("fall26", tab, "10", tab, "1-50", enter, "417A", enter);
  expect(screen.text()).toContain("from another set");
  await screen.press(KEY.ctrlU, "417B", enter);
  expect(screen.text()).toContain("8 17 Free 54 67");
  await screen.press(enter);
  await screen.sees(/With 50 cards: about \d+ minutes of calling/);
  await screen.choose("Start calling");

  const stages = [
    { pattern: "line", prize: { cents: 1250 } },
    { pattern: "two-lines", prize: { words: "a hamper" } },
  ];
  expect((await screen.quit()).settings).toEqual({
    ...{ title: "Friday", balls: 75, cage: false, currency: "EUR", lateClaims: false },
    ...{ set: "FALL26", cards: "1-50", bookPages: 10 },
    games: [
      { stages, passOver: false },
      ...Array(9).fill({ stages: [{ pattern: HOOK, prize: null }], passOver: true }),
    ],
  });
});

test("the set-up reads out the forecast, generates a board, and asks before it drops a plan", async () => {
  const screen = await showBingo();
  await screen.sees(describeLength(bingoForecast("line", 50)));
  await screen.choose("Generate a board");
  expect(screen.text()).toMatch(/B I N G O.*Free/);
  await screen.press(esc, "2", "c", esc, esc);
  expect(screen.text()).toContain("Leave it?");
});

test("a saved file is opened by its name", async () => {
  copyFileSync(fixture("v1-bingo-cage"), scratch("cage.json"));
  const screen = await showBingo();
  await screen.choose("Open a saved game");
  await screen.press("none.json", enter);
  expect(screen.text()).toContain("no such file");
  await screen.press(KEY.ctrlU, `'${scratch("cage.json")}' `, enter);
  expect(screen.text()).toContain("A real cage: no seal");
});

test("during an evening, games can be added, but one that has begun cannot change", async () => {
  const screen = await startCalling();
  await screen.call();
  await screen.press("m");
  await screen.choose("Games and prizes");
  await screen.press("c", up, "p");
  expect(screen.text()).toContain("A game that has begun cannot be changed");
  await screen.press(esc);
  expect(screen.text()).toContain("Game 1 of 2");
});
