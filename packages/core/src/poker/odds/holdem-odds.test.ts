import fc from "fast-check";
import { expect, test } from "vitest";
import { figures } from "../../../test/helpers.ts";
import { slowOdds, slowRank } from "../../../test/slow-poker.ts";
import { range, sum } from "../../base/index.ts";
import { createRandom } from "../../random/index.ts";
import { formatOddsChance, say } from "../../words/index.ts";
import { ALL_CARDS, formatCards, parseCards } from "../deck/index.ts";
import { rank7 } from "../index.ts";
import { findOdds } from "./holdem-odds.ts";
import { findOuts, holdemOdds, leadersOf, readTable } from "./index.ts";
import { tableOf } from "./table.ts";

function table(hands, board = "", dead = "") {
  return readTable({ hands, board, dead });
}

function odds(hands, board = "", options = {}) {
  return holdemOdds(hands, { board: parseCards(board), ...options });
}

test.each(figures.holdem)("$hands before the flop gives the published counts", ({ hands, wins, ties }) => {
  expect(odds(hands)).toStrictEqual({
    exact: true,
    deals: 1_712_304,
    hands: wins.map((count) => ({ wins: count, ties, equity: (count + ties / 2) / 1_712_304 })),
  });
});

test("one unknown hand on the river is exactly 990 deals", () => {
  const { exact, deals, hands } = odds(["Kd 8d", " Random"], "2d 9s 4h Ks Jh");
  expect([exact, deals, hands[0].wins, hands[0].ties, hands[1].wins]).toEqual([true, 990, 847, 6, 137]);
});

test("one unknown hand on the flop is still counted exactly", () => {
  expect(odds(["Kd 8d", "random"], "2d 9s 4h")).toMatchObject({ exact: true, deals: 1081 * 990 });
});

/** Deals a table from a deck. Of the cards that are left, `spare` more than it needs stay alive, and the rest are dead. */
function dealTable(deck, handSizes, boardSize, spare) {
  const cards = [...deck];
  const hands = handSizes.map((size) => cards.splice(0, size));
  const board = cards.splice(0, boardSize);
  const needed = 5 - boardSize + 2 * hands.length - sum(handSizes);
  return { hands, board, dead: cards.slice(needed + spare) };
}

function expectPlainCount({ hands, board, dead }, rank) {
  const toCards = (numbers) => numbers.map((number) => ALL_CARDS[number]);
  const expected = slowOdds({ hands, board, dead }, (hand, shared) => rank([...hand, ...shared]));
  const setting = { game: "holdem", holeSize: 2, board: toCards(board), dead: toCards(dead) };
  expect(findOdds(tableOf(hands.map(toCards), setting))).toEqual({
    exact: true,
    deals: expected.deals,
    hands: expected.hands.map((hand) => ({ ...hand, equity: expect.closeTo(hand.equity, 9) })),
  });
}

// Half the decks have two suits on top, so that flushes are common.
const decks = fc
  .tuple(fc.shuffledSubarray(range(0, 51), { minLength: 52 }), fc.boolean())
  .map(([deck, stacked]) => (stacked ? deck.toSorted((a, b) => (a & 1) - (b & 1)) : deck));
const boardSizes = fc.integer({ min: 0, max: 5 });
const knownHands = fc.integer({ min: 2, max: 10 }).map((players) => Array(players).fill(2));

test("known hands have the odds that visiting each board gives", () => {
  fc.assert(
    fc.property(decks, knownHands, boardSizes, fc.nat(48), (deck, hands, board, spare) => {
      expectPlainCount(dealTable(deck, hands, board, board < 2 ? spare % 12 : spare), (cards) => rank7(...cards));
    }),
    { numRuns: 200 },
  );
});

test("known hands have the odds that the slow ranker gives", () => {
  fc.assert(
    fc.property(decks, knownHands, boardSizes, fc.nat(3), (deck, hands, board, spare) => {
      expectPlainCount(dealTable(deck, hands, board, spare), slowRank);
    }),
  );
});

test("unknown and half-known hands have the odds that visiting each deal gives", () => {
  const someUnknown = fc.tuple(fc.nat(1), fc.nat(2), fc.nat(8)).map(([a, b, more]) => [a, ...Array(more).fill(2), b]);
  fc.assert(
    fc.property(decks, someUnknown, fc.integer({ min: 2, max: 5 }), fc.nat(2), (deck, hands, board, spare) => {
      expectPlainCount(dealTable(deck, hands, board, spare), (cards) => rank7(...cards));
    }),
  );
});

test("a simulation says so, and lands near the known answer", () => {
  const result = odds(["AsAh", "random"], "", { seed: "aces" });
  expect(result).toMatchObject({ exact: false, deals: 250_000, seed: "aces", error: 0.00196 });
  // Aces have 85.20% against one unknown hand.
  expect(Math.abs(result.hands[0].equity - 0.852)).toBeLessThan(2 * result.error);
  expect(say({ code: "odds-method", ...result })).toBe(
    "Simulated: 250,000 random deals, good to ±0.2 points 19 times in 20.",
  );
  expect([0, 0.5, 1].map((chance) => formatOddsChance(chance, result))).toEqual(["<0.1%", "50.0%", ">99.9%"]);
});

test("a simulation favours no seat", () => {
  const { hands, error } = odds(Array(10).fill("random"), "", { seed: "seats" });
  for (const { equity } of hands) expect(Math.abs(equity - 0.1)).toBeLessThan(2 * error);
  expect(sum(hands.map(({ equity }) => equity))).toBeCloseTo(1, 12);
});

test("a simulation tells the seed that repeats it", () => {
  const hands = ["7c2d", "random"];
  const first = odds(hands);
  expect(odds(hands, "", { seed: first.seed })).toEqual(first);
  expect({ ...odds(hands, "", { random: createRandom(first.seed) }), seed: first.seed }).toEqual(first);
  expect(odds(hands, "", { seed: "one" }).hands).not.toEqual(odds(hands, "", { seed: "two" }).hands);
});

test.each([
  [["AsKs"], "", "", "from 2 to 10, not 1"],
  [Array(11).fill("random"), "", "", "from 2 to 10, not 11"],
  [["AsKs", "Qh"], "", "", "Hand 2 has 1 card."],
  [["AsKs", ""], "", "", "Hand 2 has 0 cards."],
  [["AsKsQs", "random"], "", "", "Hand 1 has 3 cards."],
  [["AsKs", "AsQd"], "", "", "As (Ace of Spades) is in both hand 1 and hand 2"],
  [["AsKs", "QhQd"], "2c 3c 4c", "3c", "in both the board and the dead cards"],
  [["AsKs", "QhQd"], "2c 3c 4c 5c 6c 7c", "", "at most 5 cards"],
  [["AsAh", "random"], "", formatCards(ALL_CARDS.slice(0, 44)), "needs 7 more cards, but the deck has only 6 left"],
])("refusal %#: %j", (hands, board, dead, message) => {
  expect(() => odds(hands, board, { dead: parseCards(dead) })).toThrow(message);
});

test("two overcards and a flush draw have fifteen outs, less those that are dead", () => {
  const outs = findOuts(table(["AsKs", "QhQd"], "2s 7s 9d"));
  expect(outs.map(say)).toEqual(["Behind now, 15 outs", "Ahead now"]);
  expect(formatCards(outs[0].toLead)).toBe("Ah Ad Ac Kh Kd Kc Qs Js Ts 9s 8s 6s 5s 4s 3s");
  expect(findOuts(table(["AsKs", "QhQd"], "2s 7s 9d", "Ah 3s 4c"))[0].toLead).toHaveLength(13);
});

test("on the turn, the outs are the rivers that win or tie", () => {
  const turn = table(["Ah 3d", "Ac 5d"], "As Kd 9h 2c");
  const [{ toLead, toTie }] = findOuts(turn);
  expect(findOdds(turn).hands[0]).toMatchObject({ wins: toLead.length, ties: toTie.length });
  expect(say(findOuts(turn)[0])).toBe("Behind now, 3 outs, 34 to tie");
  expect(findOuts(table(["AhKh", "AcKd"], "2h 7h 9s Js")).map(say)).toEqual([
    "Level now, 9 outs",
    "Level now, no outs",
  ]);
});

test("there are no outs before the flop, on the river, or against an unknown hand", () => {
  for (const board of ["", "2s 7s 9d Jc 3h"]) expect(findOuts(table(["AsKs", "QhQd"], board))).toBeNull();
  expect(findOuts(table(["AsKs", "random"], "2s 7s 9d"))).toBeNull();
});

test("the best equity leads, but in a sample only by more than the margin of error", () => {
  const leaders = (hands, board) => say(leadersOf(findOdds(table(hands, board), { seed: "friday" })));
  expect(leaders(["AsKs", "QhQd"], "2s 7s 9d")).toBe("Player 1 can expect 54.14% of the pot.");
  expect(leaders(["AsKs", "AhKh"], "2c 7d 9d")).toBe("Players 1 and 2 can each expect 50.00% of the pot.");
  expect(leaders(["random", "random"])).toMatch(/^Players 1 and 2 can each expect about 50\.\d% of the pot/);
});
