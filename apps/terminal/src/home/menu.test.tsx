import { expect, test, vi } from "vitest";
import { fixture } from "../../test/command.ts";
import { KEY, showScreen } from "../../test/screen.tsx";
import { BagScreen } from "../bag/bag-screen.tsx";
import { MENU_ENTRIES } from "./home-screen.tsx";

const expectToQuit = (screen) => vi.waitFor(() => expect(screen.hasQuit()).toBe(true), { timeout: 20_000 });

test.each(
  ["Bingo", "Raffle", "Teach with coins", "Poker", "Cash box", "Check a draw"].map((title, place) => [title, place]),
)("arrows and Enter open %s, and Esc comes back to its job", async (title, place) => {
  const screen = await showScreen();
  await screen.press(KEY.down.repeat(place), KEY.enter);
  expect(screen.text()).toContain(`Fairdraw › ${title}`);
  await screen.press(KEY.escape);
  expect(screen.text()).toContain(`› ${place + 1} ${MENU_ENTRIES[place].title}`);
});

test("a lesson leads back to the list of lessons", async () => {
  const screen = await showScreen();
  await screen.press("33");
  expect(screen.text()).toContain("Fairdraw › Money bag");
  await screen.press(KEY.escape);
  expect(screen.text()).toContain("› 3 Money bag");
});

test("a draw is checked from the menu", async () => {
  const screen = await showScreen();
  await screen.press("6", "none.json", KEY.enter);
  expect(screen.text()).toContain("no such file");
  await screen.press(KEY.ctrlU, fixture("v2-bingo-fundraiser"), KEY.enter);
  expect(screen.text()).toMatch(/It holds.*Game 1/);
});

test("the help explains the keys, silences them, and leaves a form as it was", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("?1");
  expect(screen.text()).toContain("c Compare the bags by value");
  await screen.press(KEY.escape, "b12?");
  expect(screen.text()).toContain("Ctrl-U Empty the field");
  await screen.press(KEY.escape, "3");
  expect(screen.text()).toMatch(/Bag A \$0\.00.*\[123/);
});

test("q is a letter in a field, and quits outside one", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("bq");
  expect(screen.text()).toContain("[q");
  expect(screen.text()).not.toContain("q quit");
  await screen.press(KEY.escape, "q");
  await expectToQuit(screen);
});

test("Ctrl-C quits from a field", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("b");
  await screen.press("1", KEY.ctrlC);
  await expectToQuit(screen);
});

test("Caps Lock and unknown keys do no harm", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("\u001b[15~\u0000zC");
  expect(screen.text()).toContain("IS EQUAL TO");
});

test("a screen keeps within a terminal that shrinks, and comes back whole", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("1");
  const whole = screen.frame();
  screen.resize(50, 12);
  await screen.sees("Enlarge to 80×24");
  const lines = screen.frame().split("\n");
  expect([lines.length, Math.max(...lines.map((line) => line.length))]).toEqual([11, 50]);
  expect(screen.text()).toContain("q quit");
  screen.resize(120, 40);
  await screen.sees(whole);
});
