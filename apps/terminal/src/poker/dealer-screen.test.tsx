import { pokerDeal } from "@fairdraw/core/poker";
import { Card, cardLabel, seededDeck, seededHands } from "@fairdraw/core/poker/deck";
import { expect, test } from "vitest";
import { KEY, showScreen } from "../../test/screen.tsx";
import { DealerScreen } from "./dealer-screen.tsx";
import { CardRow } from "./playing-card.tsx";

const cardsOn = (screen) => screen.frame().match(/(10|[2-9JQKA])[♣♦♥♠]/g);

test("ten players get the hands of the seed, and an eleventh cannot sit down", async () => {
  const screen = await showScreen(<DealerScreen seed="friday" />);
  await screen.press(KEY.right.repeat(9), KEY.enter);
  expect(screen.text()).toContain("10 players · 2 cards left");
  expect(cardsOn(screen)).toEqual(seededHands("friday", 10).flat().map(cardLabel));
});

test.each([4, 10])("a deal to %d ends in a showdown, with the winner marked", async (hands) => {
  const { verdict, winners } = pokerDeal("friday", hands);
  const screen = await showScreen(<DealerScreen seed="friday" hands={hands} />);
  await screen.press(KEY.enter);
  expect(screen.text()).toContain(verdict);
  expect(screen.text().match(/★ Player \d+/g)).toEqual(winners.map((seat) => `★ Player ${seat + 1}`));
  const [table, note] = screen.text().split('"1 in 2.4"');
  expect(table.match(/1 in [\d.,]+/g)).toHaveLength(hands);
  expect(note).toContain("is how often 5 random cards");
});

test("a peek shows the card that is drawn next, and leaves it", async () => {
  const top = seededDeck("friday").peek();
  const screen = await showScreen(<DealerScreen seed="friday" />);
  await screen.press("p");
  expect(screen.text()).toMatch(new RegExp(`52 cards left.*The next card is the ${top}`));
  await screen.press("d");
  expect(screen.text()).toMatch(new RegExp(`51 cards left.*You drew the ${top}`));
});

test("a reset lays every card out in order, and a mix stirs them", async () => {
  const screen = await showScreen(<DealerScreen seed="friday" />);
  await screen.press("ddr");
  const inOrder = cardsOn(screen);
  expect([inOrder.length, ...inOrder.slice(0, 5)]).toEqual([52, "2♣", "2♦", "2♥", "2♠", "3♣"]);
  await screen.press("m");
  expect(cardsOn(screen)).not.toEqual(inOrder);
  expect(cardsOn(screen).sort()).toEqual(inOrder.sort());
});

test("a deck that is too short says so, keeps its cards and offers a new one", async () => {
  const screen = await showScreen(<DealerScreen seed="friday" hands={10} />);
  await screen.press(KEY.enter, KEY.enter);
  expect(screen.text()).toContain("too short: 2 cards left, 50 needed. Deal from a new one?");
  await screen.press("n");
  expect(screen.text()).toMatch(/2 cards left.*Seed friday/);
  await screen.press(KEY.enter, "y");
  expect(screen.text()).toMatch(/Player 10.* (wins|split the pot) with .*Seed [0-9a-f]{64}/);
});

test("an empty deck no longer offers a draw", async () => {
  const screen = await showScreen(<DealerScreen seed="friday" />);
  await screen.press("d".repeat(53));
  expect(screen.text()).toMatch(/0 cards left.*The deck is empty/);
  expect(screen.text()).not.toContain("d draw");
});

test("a typed seed gives its deck, and one that is too long is refused", async () => {
  const screen = await showScreen(<DealerScreen seed="friday" hands={10} />);
  await screen.press(KEY.enter, "s", "q".repeat(1001), KEY.enter);
  expect(screen.text()).toContain("at most 1,000 characters");
  await screen.press(KEY.backspace, KEY.enter, "l");
  expect(cardsOn(screen)).toEqual(seededDeck("q".repeat(1000)).remainingItems().map(cardLabel));
});

test("a lit card differs from the others without colour", async () => {
  const screen = await showScreen(<CardRow cards={[new Card(35), new Card(0)]} lit={[new Card(0)]} size="small" />);
  expect(screen.frame()).toContain("│10♠│║ 2♣║");
});
