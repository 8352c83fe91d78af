import { expect, test } from "vitest";
import { vectors } from "../../../test/helpers.ts";
import { Card, DeckOfCards, seededDeck, seededHands } from "./index.ts";

test("a card's number is four times its face plus its suit", () => {
  const card = new Card(44);
  expect([card.face, card.suit, card.code, String(card)]).toEqual([11, 0, "Kc", "King of Clubs"]);
  expect(JSON.stringify([new Card(0), new Card(51)])).toBe('["2c","As"]');
  for (const number of [-1, 52, 0.5]) expect(() => new Card(number)).toThrow(RangeError);
});

test("a seed gives the published deal", () => {
  const { seed, hands } = vectors.pokerDeal;
  expect(seededHands(seed, 3).map((hand) => hand.map((card) => card.code))).toEqual(hands);
});

test("a reset deck is in order, and is dealt round the table", () => {
  const deck = new DeckOfCards();
  deck.getNextItem();
  deck.reset();
  expect(deck.dealPokerHand(2)).toBe(
    "Player 1:  Two of Clubs       Two of Hearts      Three of Clubs     Three of Hearts    Four of Clubs\n" +
      "Player 2:  Two of Diamonds    Two of Spades      Three of Diamonds  Three of Spades    Four of Diamonds",
  );
  expect(String(deck)).toMatch(/^Four of Hearts, Four of Spades, .*, Ace of Spades$/);
});

test("mixing keeps drawn cards out", () => {
  const deck = seededDeck("mix");
  const drawn = deck.dealHands(4).flat();
  const before = deck.remainingItems().map(String);
  deck.mixup();
  const after = deck.remainingItems().map(String);
  expect(after).not.toEqual(before);
  expect(after.toSorted()).toEqual(before.toSorted());
  expect(new Set([...after, ...drawn.map(String)]).size).toBe(52);
});

test("a short deck deals nothing, and an empty one gives null", () => {
  const deck = seededDeck("short");
  deck.dealHands(10);
  expect([deck.dealPokerHand(1), deck.numberRemaining()]).toEqual([null, 2]);
  deck.getNextItem();
  expect(deck.peek()).toBe(deck.getNextItem());
  expect([deck.peek(), deck.getNextItem(), deck.numberRemaining(), String(deck)]).toEqual([null, null, 0, ""]);
});

test.each([0, 11, 2.5, -1, Number.NaN])("%d hands are a RangeError", (hands) => {
  expect(() => new DeckOfCards().dealPokerHand(hands)).toThrow(RangeError);
});
