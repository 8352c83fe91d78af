import { countHeads } from "@fairdraw/core/count-heads";
import { expect, test } from "vitest";
import { KEY, showScreen } from "../../test/screen.tsx";
import { HeadsScreen } from "./heads-screen.tsx";

const PIGGY = <HeadsScreen given={{ capacity: 10, initial: 9, rounds: 2 }} seed="piggy" />;

test("typed settings and a typed seed give that seed's game", async () => {
  const screen = await showScreen(<HeadsScreen />);
  await screen.press(KEY.tab, "9", KEY.tab, "2", KEY.tab, "piggy", KEY.enter, "e");
  expect(screen.text()).toMatch(/The computer wins\. You have 5 heads.*Seed piggy/);
});

test("a mistake is explained under its field, and every answer stays", async () => {
  const screen = await showScreen(<HeadsScreen />);
  await screen.press("12", KEY.down, "quite 20", KEY.down, KEY.enter);
  expect(screen.text()).toMatch(/\[12 \].*› Pieces \[quite 20.*✗ .* from 1 to 12, not "quite 20"\. Rounds \[4 \]/);
  await screen.press(KEY.ctrlU, "3", KEY.enter, "a");
  expect(screen.text()).toContain("Holds 5 of 12");
});

test("an odd number of rounds gets a warning", async () => {
  const screen = await showScreen(<HeadsScreen given={{ rounds: 3 }} seed="piggy" />);
  expect(screen.text()).toContain("wins 92% of games");
  await screen.press(KEY.enter);
  expect(screen.text()).toMatch(/Round 1 of 3.*wins 92% of games/);
});

test("the bank is filled and emptied piece by piece, and the chances follow the score", async () => {
  const screen = await showScreen(PIGGY);
  expect(screen.text()).toContain("41.2% to win 17.6% tie 41.2% to win");
  await screen.press("  ");
  expect(screen.text()).toMatch(/Holds 2 of 10: \$7\.00.*\[\$5\] \[\$2\]/);
  await screen.press("a");
  expect(screen.text()).toContain("No more room");
  await screen.press("    ");
  expect(screen.text()).toMatch(/Computer: 2 heads.*31\.5% to win/);
  expect(screen.text()).toContain("T (10¢) H (5¢) H (5¢)");
});

test("Enter lets each part of a turn run by itself, and a second Enter skips it", async () => {
  const screen = await showScreen(PIGGY);
  for (const next of ["Enter shake", "Enter tip out", "Enter next round"]) {
    await screen.press(KEY.enter);
    await screen.sees(next);
  }
  expect(screen.text()).toContain("6 of 10 landed heads, worth $6.45.");
  await screen.press(KEY.enter, KEY.enter, KEY.enter);
  expect(screen.text()).toMatch(/Round 2 of 2.*Holds 10 of 10/);
});

test("the result stays until another game or other settings are asked for", async () => {
  const screen = await showScreen(PIGGY);
  await screen.press("rr", KEY.enter, " ");
  expect(screen.text()).toContain("Game over");
  await screen.press("p");
  expect(screen.text()).toMatch(/Round 1 of 2.*Seed [0-9a-f]{64}/);
  await screen.press("es");
  expect(screen.text()).toContain("Pieces [9 ]");
});

test("the largest bank and the longest seed fit at every stage", async () => {
  const settings = { capacity: 10_000, initial: 10_000, rounds: 11 };
  const seed = "long ".repeat(200).trim();
  const screen = await showScreen(<HeadsScreen given={settings} seed={seed} />);
  await screen.sees("odd number of rounds");
  await screen.press(KEY.enter);
  await screen.sees("Enter shake");
  expect(screen.text()).toContain("Holds 10,000 of 10,000");
  for (const key of [" ", " ", "a", "?", "?", "e"]) await screen.press(key);
  await screen.sees("Game over");
  expect(screen.text()).toContain(`You: ${countHeads(seed, settings).userHeads.toLocaleString("en")} heads`);
});
