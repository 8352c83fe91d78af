import { expect, test } from "vitest";
import { vectors } from "../../test/helpers.ts";
import { formatRarity, say } from "../words/index.ts";
import { Card, formatCards, parseCards, seededHands } from "./deck/index.ts";
import { pokerDeal, rankHand, rarityNote, readShowdown, showdown, unequalHands } from "./index.ts";

function settle(board, ...hands) {
  return readShowdown({ hands, board });
}

test.each([
  ["10s Js Qs Ks As", "straight-flush", "Royal flush", "As Ks Qs Js Ts"],
  ["Ah 2h 3h 4h 5h 6c", "straight-flush", "Straight flush, five high", "5h 4h 3h 2h Ah"],
  ["9c 9d 9h 9s Kc Kd Ah", "four-of-a-kind", "Four of a kind, nines", "9s 9h 9d 9c Ah"],
  ["Qh Qd Qs 6c 6d 6h 3s", "full-house", "Full house, queens full of sixes", "Qs Qh Qd 6d 6c"],
  ["8d 9s Ts Js Qs 2s 4s", "flush", "Flush, queen high", "Qs Js Ts 9s 4s"],
  ["2d 4d 7d 9d Jd Kd", "flush", "Flush, king high", "Kd Jd 9d 7d 4d"],
  ["Ad 2s 3c 4h 5d", "straight", "Straight, five high", "5d 4h 3c 2s Ad"],
  ["7c 7d 7h 2s Kd", "three-of-a-kind", "Three of a kind, sevens", "7h 7d 7c Kd 2s"],
  ["4s 4h 7d 7h As Ad Kd", "two-pair", "Two pair, aces and sevens", "As Ad 7h 7d Kd"],
  ["3h 8s 8c 4h 10c", "pair", "Pair of eights", "8s 8c Tc 4h 3h"],
  ["AS KH QD JC 9S", "high-card", "Ace high", "As Kh Qd Jc 9s"],
  ["Qh Kd As 2c 3d", "high-card", "Ace high", "As Kd Qh 3d 2c"],
])("%s is a %s: %s", (cards, category, name, best) => {
  const hand = rankHand(parseCards(cards));
  expect([hand.category, hand.name, formatCards(hand.best)]).toEqual([category, name, best]);
});

test.each([
  ["", ["Ad 2s 3c 4h 5d", "2h 3d 4s 5c 6h"], [1], null, "Player 2 wins with a straight, six high."],
  ["7d Kd As 7h Ad", ["9c Js", "4s 4h"], [0, 1], null, "Players 1 and 2 split the pot with two pair, aces and sevens."],
  [
    "4c 9c 9d 9h 9s",
    ["5h 7d", "3h 6d"],
    [0],
    "7d",
    "Player 1 wins with four of a kind, nines. The seven kicker beats the six.",
  ],
  [
    "Ah 9h 4h 2h 3c",
    ["Jh 8c", "Kh 8d", "Qh 8s"],
    [1],
    "Kh",
    "Player 2 wins with a flush, ace high. Its second card, the king, beats the queen.",
  ],
  [
    "Ah Kh 4h 2h 3c",
    ["9h 8c", "Jh 8d"],
    [1],
    "Jh",
    "Player 2 wins with a flush, ace high. Its third card, the jack, beats the nine.",
  ],
  [
    "As 9d 7c 4h 2s",
    ["Ac Qd", "Ad Jh", "Ah Qs"],
    [0, 2],
    "Qd",
    "Players 1 and 3 split the pot with a pair of aces. The queen kicker beats the jack.",
  ],
  ["Ts Js Qs", ["As Ks"], [0], null, "Player 1 has a royal flush."],
])("on the board %j, %j has the winners %j", (board, hands, winners, kicker, verdict) => {
  const result = settle(board, ...hands);
  expect([result.winners, result.kicker?.code ?? null, result.verdict]).toEqual([winners, kicker, verdict]);
});

test("where the board does as well as a player's card, the board plays", () => {
  expect(formatCards(settle("5c 6d 7h 8s 9c", "9s 5h").hands[0].best)).toBe("9c 8s 7h 6d 5c");
});

test("a hand is as rare as its kind is among so many cards", () => {
  const { hands } = settle("", "As Ks Qs Js Ts", "2c 2d 2h 2s 3c", "4c 4d 5h 6s 9c", "7c 7d 7h 7s 8c 8d Jc");
  expect(hands.map(({ chance }) => formatRarity(chance))).toEqual([
    "1 in 649,740",
    "1 in 4,165",
    "1 in 2.4",
    "1 in 595",
  ]);
});

test.each([
  ["", ["Ac Kd 2d 3d 4d", "Ac 5h 6h 7h 9s"], "Ac (Ace of Clubs) is in both hand 1 and hand 2"],
  ["2c 3c 4c", ["As Ks", "4c 9d"], "4c (Four of Clubs) is in both hand 2 and the board"],
  ["", ["As Ks"], "Hand 1 has 2 cards. With no board, a hand needs 5 to 7."],
  ["2c 3c 4c 5c 6c", ["As Ks Qs Js"], "With 5 cards on the board, a hand needs 1 to 2."],
  ["2c 3c 4c 5c 6c", ["As Ks", ""], "Hand 2 has 0 cards"],
  ["2c 3c 4c 5c 6c 7c", ["As"], "A board has at most 5 cards, not 6."],
  ["", [], "from 1 to 10, not 0"],
])("the board %j with %j is refused", (board, hands, message) => {
  expect(() => settle(board, ...hands)).toThrow(message);
});

test("a rarity is explained, and unequal hands get a warning", () => {
  const [equal, unequal] = ["Ad Jh", "Ad Jh Jc"].map((hand) => settle("As 9d 7c", "Ac Qd", hand));
  expect(say(rarityNote(equal))).toBe('"1 in 2.4" is how often 5 random cards make that kind of hand.');
  expect(unequalHands(equal)).toBeNull();
  expect(say(unequalHands(unequal))).toBe("The hands are unequal: player 2 has 3 cards, and player 1 has 2.");
});

test("a hand is five to seven different cards", () => {
  expect(() => rankHand(parseCards("As Ks Qs Js"))).toThrow("5 to 7 cards, not 4");
  expect(() => rankHand(parseCards("As Ks Qs Js Ts 9s 8s 7s"))).toThrow("5 to 7 cards, not 8");
  expect(() => rankHand([51, 51, 51, 51, 51].map((number) => new Card(number)))).toThrow("As (Ace of Spades) is twice");
  for (const notCards of [[1, 2, 3, 4, 5], Array(5), null]) {
    expect(() => rankHand(notCards)).toThrow("one Card or one code");
  }
});

test("a deal is plain data: the seed's hands and their showdown", () => {
  const { seed, hands } = vectors.pokerDeal;
  const deal = pokerDeal(seed, 3);
  expect(deal.hands.map(({ cards }) => cards)).toEqual(hands);
  expect(deal.verdict).toBe("Player 3 wins with king high. The queen kicker beats the eight.");
  expect(deal).toStrictEqual({ seed, ...JSON.parse(JSON.stringify(showdown(seededHands(seed, 3)))) });
});
