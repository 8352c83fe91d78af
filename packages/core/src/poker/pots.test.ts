import fc from "fast-check";
import { expect, test } from "vitest";
import { slowOmahaRank, slowPots, slowRank } from "../../test/slow-poker.ts";
import { range, sum } from "../base/index.ts";
import { say } from "../words/index.ts";
import { ALL_CARDS } from "./deck/index.ts";
import { potFacts, readShowdown, settlePots, showdown } from "./index.ts";

const settle = (hands, stakes) => readShowdown({ hands: hands.split(" "), board: "2c 7d 9h Js 3c", stakes });
const toCards = (numbers) => numbers.map((number) => ALL_CARDS[number]);
const decks = fc.shuffledSubarray(range(0, 51), { minLength: 52 });

test.each([
  ["AsAh KsKh QsQh", "50,100,200", [150, 100, 100], 2],
  ["AsAh AdAc QsQh", "25, 25, 25", [38, 37, 0], 1],
  ["AsAh fold QsQh fold", "40 100 100 10", [130, 0, 120, 0], 2],
  ["AsAh AdAc fold fold Fold", "5,5,1,2,3", [8, 8, 0, 0, 0], 1],
  ["AsAh KsKh", "1000000000000,999999999999", [1_999_999_999_999, 0], 1],
])("%s with the stakes %s", (hands, stakes, payouts, pots) => {
  expect(settle(hands, stakes)).toMatchObject({ payouts, pots: { length: pots } });
});

test("each pot tells who could win it, who does and why", () => {
  const settlement = settle("AsKh AdKc AhQh fold", "25,25,100,40");
  expect(settlement.hands[3]).toBeNull();
  expect([...potFacts(settlement), potFacts(settle("AsKh AdKc fold", "5,5,5"))[0]].map(say)).toEqual([
    "Main pot: 100 chips, for players 1, 2 and 3. Players 1 and 2 split the pot with ace high. The king kicker beats the queen. Each gets 50.",
    "Side pot: 30 chips, for player 3. Player 3 takes it, as the others in it folded.",
    "Player 3 takes back 60 chips that nobody called.",
    "The pot: 15 chips, for players 1 and 2. Players 1 and 2 split the pot with ace high. Each gets 7, and player 1 the odd chip.",
  ]);
});

test.each([
  ["AsAh KsKh", "1,2,3", "3 stakes for 2 hands"],
  ["AsAh KsKh QsQh", "1,000,50", "write 1000"],
  ["AsAh KsKh QsQh", "1,,3", "Player 2's stake"],
  ["AsAh KsKh", "1.5,2", "Player 1's stake"],
  ["AsAh KsKh", "5,1000000000001", "1,000,000,000,000"],
  ["fold fold", "1,2", "Everyone has folded"],
])("%s with the stakes %s is refused", (hands, stakes, message) => {
  expect(() => settle(hands, stakes)).toThrow(message);
});

test("pots are those of settling a chip at a time, and every chip is paid out", () => {
  const players = fc.array(fc.tuple(fc.nat(12), fc.nat(2)), { minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(decks, fc.boolean(), players, (shuffled, hasTies, seats) => {
      fc.pre(seats.some(([, stays]) => stays));
      const deck = hasTies ? [...shuffled.filter((card) => card > 23), ...range(0, 23)] : shuffled;
      const board = deck.slice(0, 5);
      const hands = seats.map(([, stays], seat) => (stays ? deck.slice(5 + 2 * seat, 7 + 2 * seat) : null));
      const stakes = seats.map(([stake]) => stake);
      const given = hands.map((hand) => (hand ? toCards(hand) : "fold"));
      const result = settlePots(given, stakes, { board: toCards(board) });
      const ranks = hands.map((hand) => hand && slowRank([...hand, ...board]));
      expect(result).toMatchObject(slowPots(ranks, stakes));
      expect(sum(result.payouts)).toBe(sum(stakes));
      expect(sum(result.pots.map(({ amount }) => amount)) + sum(result.returned)).toBe(sum(stakes));
    }),
  );
});

test("in Omaha one spade makes no flush, and nobody has four of a kind from the board", () => {
  const omaha = (board, ...hands) => readShowdown({ game: "Omaha", board, hands });
  expect(omaha("3s7s9sJs4d", "AsKdQc2h").hands[0].name).toBe("Ace high");
  expect(omaha("9c9d9h9s4d", "AhKdQc2h", "3s3d5c6c")).toMatchObject({
    hands: [{ name: "Three of a kind, nines" }, { name: "Full house, nines full of threes" }],
    winners: [1],
  });
  expect(() => omaha("9c9d", "AhKdQc2h")).toThrow("at least the flop");
  expect(() => omaha("9c9d9h", "AhKd")).toThrow("An Omaha hand has 4 or 5");
});

test("an Omaha hand is the best of two of its own cards with three of the board's", () => {
  fc.assert(
    fc.property(decks, fc.constantFrom(4, 5), fc.constantFrom(3, 4, 5), (deck, size, boardSize) => {
      const [hand, board] = [deck.slice(0, size), deck.slice(5, 5 + boardSize)];
      const [{ rank, best }] = showdown([toCards(hand)], { board: toCards(board), game: "omaha" }).hands;
      expect([rank, best.filter((card) => hand.includes(card.number)).length]).toEqual([slowOmahaRank(hand, board), 2]);
    }),
    { numRuns: 50 },
  );
});
