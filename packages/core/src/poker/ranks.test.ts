import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { figures } from "../../test/helpers.ts";
import { oneHandOfEachKind, slowRank } from "../../test/slow-poker.ts";
import { choose, range, sum } from "../base/index.ts";
import { CATEGORIES, categoryOf, chanceOfKind, WORST_RANK } from "./categories.ts";
import { ALL_CARDS } from "./deck/index.ts";
import { rank5, rank7, rank7All, rankHand } from "./index.ts";
import { buildTables } from "./rank-tables.ts";

/** Calls `visit` with each set of `size` cards, in one array that it reuses. */
function eachHand(size, visit, hand = new Int32Array(size), below = 52) {
  for (let card = size - 1; card < below; card++) {
    hand[size - 1] = card;
    if (size === 1) visit(hand);
    else eachHand(size - 1, visit, hand, card);
  }
}

function handsByRank(size, rankOf) {
  const counts = new Int32Array(7463);
  eachHand(size, (hand) => counts[rankOf(hand)]++);
  return [...counts];
}

function byCategory(counts) {
  return CATEGORIES.map((category) => sum(counts.filter((_, rank) => rank > 0 && categoryOf(rank) === category)));
}

function expectStatedRarity(size, counts) {
  const stated = (rank) => Math.round(chanceOfKind(rank, size) * choose(52, size));
  expect(Object.values(WORST_RANK).map(stated)).toEqual(byCategory(counts));
  expect(stated(1)).toBe(counts[1]);
}

test("all five-card hands give the published counts, and 7,462 ranks", () => {
  const counts = handsByRank(5, (h) => rank5(h[0], h[1], h[2], h[3], h[4]));
  expect(CATEGORIES).toEqual(figures.pokerCategories);
  expect(byCategory(counts)).toEqual(figures.fiveCardHands);
  expect(counts.filter((count) => count > 0)).toHaveLength(7462);
  expectStatedRarity(5, counts);
});

test("all six-card hands are as rare as a showdown says", () => {
  const lookUp = rank5;
  const counts = handsByRank(6, (h) => {
    const a = h[0],
      b = h[1],
      c = h[2],
      d = h[3],
      e = h[4],
      f = h[5];
    return Math.min(
      lookUp(b, c, d, e, f),
      lookUp(a, c, d, e, f),
      lookUp(a, b, d, e, f),
      lookUp(a, b, c, e, f),
      lookUp(a, b, c, d, f),
      lookUp(a, b, c, d, e),
    );
  });
  expectStatedRarity(6, counts);
});

test("all 133,784,560 seven-card hands give the published counts", () => {
  const lookUp = rank7;
  const counts = handsByRank(7, (h) => lookUp(h[0], h[1], h[2], h[3], h[4], h[5], h[6]));
  expect(byCategory(counts)).toEqual(figures.sevenCardHands);
  expect(counts.filter((count) => count > 0)).toHaveLength(4824);
  expectStatedRarity(7, counts);
});

test("each of the 7,462 kinds of hand has the place that the slow ranker gives it", () => {
  const hands = [...oneHandOfEachKind()];
  const places = hands.map(slowRank);
  expect(places.toSorted((a, b) => a - b)).toEqual(range(1, 7462));
  expect(hands.map((hand) => rank5(...hand))).toEqual(places);
  expect(hands.map((hand) => rankHand(hand.map((card) => ALL_CARDS[card])).rank)).toEqual(places);
});

// Short decks make the rare hands common.
const decks = fc.constantFrom(
  range(0, 51),
  range(0, 51).filter((card) => card % 4 < 2),
  range(0, 51).filter((card) => card < 20 || card >= 48),
  range(36, 51),
);

test("the best five of five to seven cards, in any order, are those of the slow ranker", () => {
  fc.assert(
    fc.property(
      decks.chain((deck) => fc.shuffledSubarray(deck, { minLength: 5, maxLength: 7 })),
      (hand) => {
        const expected = slowRank(hand);
        const { rank, best } = rankHand(hand.map((card) => ALL_CARDS[card]));
        const played = best.map((card) => card.number);
        expect([rank, slowRank(played), rank5(...played)]).toEqual([expected, expected, expected]);
        expect(hand.filter((card) => played.includes(card))).toHaveLength(5);
        if (hand.length === 7) expect(rank7(...hand)).toBe(expected);
      },
    ),
    { numRuns: 5000 },
  );
});

test("all the tables together stay under 1 MB", () => {
  expect(buildTables(5).bytes + buildTables(7).bytes).toBeLessThan(1_000_000);
});

test("a deal builds no table, and an inner loop builds its own just once", async () => {
  vi.resetModules();
  vi.doMock("./perfect-hash.ts", { spy: true });
  const { buildPerfectHash } = await import("./perfect-hash.ts");
  const poker = await import("./index.ts");
  poker.pokerDeal("42", 10);
  expect(buildPerfectHash).not.toHaveBeenCalled();
  poker.rank5(0, 1, 2, 3, 4);
  poker.rank5(5, 6, 7, 8, 9);
  expect(buildPerfectHash).toHaveBeenCalledOnce();
});

test("a whole array of hands has the ranks of each, wherever it starts in its buffer", () => {
  const some = fc.sample(fc.shuffledSubarray(range(0, 51), { minLength: 7, maxLength: 7 }), 499);
  // An odd number, and more than one batch.
  const hands = Array(35).fill(some).flat();
  const cards = Uint8Array.from([0, ...hands.flat()]).subarray(1);
  expect(rank7All(cards).join()).toBe(hands.map((hand) => rank7(...hand)).join());
  expect(() => rank7All(cards.subarray(1))).toThrow("seven cards for each hand");
});
