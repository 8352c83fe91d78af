import { expect, test } from "vitest";
import { KEY, showScreen } from "../../test/screen.tsx";
import { DealerScreen } from "./dealer-screen.tsx";

const TEN_HANDS = ["AcAd", "KcKd", "QcQd", "JcJd", "TcTd", "9c9d", "8c8d", "7c7d", "6c6d", "5c5d"];

async function open(key) {
  const screen = await showScreen(<DealerScreen seed="friday" />);
  await screen.press(key);
  return screen;
}

test("a typed showdown names the kicker that decided, and Esc finds the deck as it was", async () => {
  const screen = await open("d");
  await screen.press("w", "AcQd", KEY.tab, "ad jh", KEY.tab, KEY.tab, "As 9d 7c 4h 2s", KEY.enter);
  expect(screen.text()).toContain("Player 1 wins with a pair of aces. The queen kicker beats the jack.");
  await screen.press(KEY.escape);
  expect(screen.text()).toContain("51 cards left");
});

test("unequal hands are judged with a warning, and the rarities are explained", async () => {
  const screen = await open("w");
  await screen.press("AcQd", KEY.tab, "AdJhJc", KEY.tab, KEY.tab, "As 9d 7c", KEY.enter);
  expect(screen.text()).toMatch(/The hands are unequal.*Player 2 wins.*"1 in 2.4" is how often/);
});

test("a repeated card is named under its field, and what was typed stays", async () => {
  const screen = await open("w");
  await screen.press("AcKd2d3d4d", KEY.tab, "Ac5h6h7h9s", KEY.enter);
  expect(screen.text()).toMatch(/AcKd2d3d4d.*Ac5h6h7h9s.*✗ Ac \(Ace of Clubs\) is in both hand 1 and hand 2/);
});

test("ten players who all play the board fit the screen", async () => {
  const screen = await open("w");
  await screen.press(TEN_HANDS.join(KEY.tab), KEY.tab, "AsKsQsJsTs", KEY.enter);
  expect(screen.text()).toContain("Players 1, 2, 3, 4, 5, 6, 7, 8, 9 and 10 split the pot with a royal flush.");
});

test("the odds follow the board card by card, with the outs on the flop", async () => {
  const screen = await open("o");
  await screen.press(KEY.enter);
  expect(screen.text()).toMatch(/46\.21% 787,966 6,732.*53\.79% 917,606 6,732.*Exact: all 1,712,304 deals/);
  await screen.press("b", "2s 7s 9d", KEY.enter);
  expect(screen.text()).toMatch(/Player 1: Behind now, 15 outs To lead A♥ A♦ A♣/);
  await screen.press(KEY.down);
  expect(screen.text()).toContain("Player 2: Ahead now");
  await screen.press("b", "As", KEY.enter);
  expect(screen.text()).toContain("in both hand 1 and the board");
  await screen.press(KEY.ctrlU, "3s 3d", KEY.enter);
  expect(screen.text()).toMatch(/100% 1 0.*all the cards are out/);
  expect(screen.text()).not.toContain("add to board");
});

test("a simulation states its error and its seed, and a long count in its place can be cancelled", async () => {
  const screen = await open("o");
  await screen.press(KEY.tab, "random", KEY.tab, "random", KEY.enter);
  const simulated = /Simulated: 250,000 random deals, good to ±0\.2 points.*Seed friday/;
  expect(screen.text()).toMatch(simulated);
  await screen.press("x");
  expect(screen.text()).toContain("Working out the odds");
  await screen.press(KEY.escape);
  expect(screen.text()).toMatch(simulated);
});

test("a typed range has a grid, and the next card's equities", async () => {
  const screen = await open("o");
  await screen.press(KEY.tab, "QQ+, AKx", KEY.tab, KEY.tab, "2s7s9d", KEY.enter);
  expect(screen.text()).toContain("Did you mean AKs?");
  await screen.press(KEY.backspace, "s", KEY.enter);
  expect(screen.text()).toMatch(/QQ\+,AKs.*Player 2: 15 combinations/);
  await screen.press("g");
  expect(screen.text()).toMatch(/AA \d\d AKs\d\d ·/);
  await screen.press("n", KEY.up);
  expect(screen.text()).toMatch(/Player 1: .* after each next card · · Qs ?\d+ Js ?\d+.*Best/);
});

test("ten players' side pots scroll, with the hands a key away", async () => {
  const screen = await open("w");
  const hands = TEN_HANDS.with(9, "fold").join(KEY.tab);
  await screen.press(hands, KEY.tab, "2h 3s 4h Ks 9s", KEY.tab, "1 2 3 4 5 6 7 8 20 9", KEY.enter);
  expect(screen.text()).toContain("Main pot: 10 chips, for players 1, 2, 3, 4, 5, 6, 7, 8 and 9. Player 2 wins");
  await screen.press(KEY.down.repeat(16));
  expect(screen.text()).toMatch(/Player 9 takes back 11 chips.*Player 10 gets 0/);
  await screen.press("p");
  expect(screen.text()).toContain("★ Player 2");
});

test("the odds of ten hands fit the screen with each one's outs", async () => {
  const screen = await open("o");
  await screen.press(TEN_HANDS.join(KEY.tab), KEY.tab, "2h 3s 4h Ks", KEY.enter);
  for (const _ of TEN_HANDS) await screen.press(KEY.up);
  expect(screen.text()).toMatch(/Player 10 5♣ 5♦.*Player 1: Behind now, no outs/);
  await screen.press(KEY.up);
  expect(screen.text()).toContain("Player 10: Behind now, 4 outs To lead A♠ A♥ 6♠ 6♥");
});
