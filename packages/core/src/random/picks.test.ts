import { expect, test } from "vitest";
import { fixture } from "../../test/helpers.ts";
import { range } from "../base/index.ts";
import { DeckOfCards, formatCards, Shoe } from "../poker/deck/index.ts";
import { createRandom, rollDice, sample, shuffle, weightedPick } from "./index.ts";

const vectors = JSON.parse(fixture("pick-vectors.json"));

/** What a draw gives, and then `below(1000000)`, which pins how much of the stream it read. */
function drawn(draw) {
  const random = createRandom(vectors.seed);
  return [draw(random), random.below(1_000_000)];
}

test.each(vectors.dice)("$count dice of $sides sides roll as published", ({ count, sides, rolls, next }) => {
  expect(drawn((random) => rollDice(count, sides, random))).toEqual([rolls, next]);
});

test.each(vectors.samples)("a sample of $count from $items is as published", ({ items, count, picked, next }) => {
  expect(drawn((random) => sample(Object.freeze(range(1, items)), count, random))).toEqual([picked, next]);
});

test.each(vectors.picks)("picks by the weights $weights are as published", ({ weights, places, next }) => {
  const eight = (random) => places.map(() => weightedPick([...weights.keys()], weights, random));
  expect(drawn(eight)).toEqual([places, next]);
});

test.each(vectors.shoes)("a shoe of $decks is as published", ({ decks, first, next }) => {
  expect(drawn((random) => formatCards(new Shoe(decks, random).remainingItems().slice(0, 5)))).toEqual([first, next]);
});

test("a shoe holds each card once a deck, and one of a single deck is that deck", () => {
  const shoe = new Shoe(3, createRandom("s"));
  shoe.getNextItem();
  shoe.reset();
  expect(shoe.remainingItems().map((card) => card.number)).toEqual(range(0, 51).flatMap((card) => [card, card, card]));
  expect(String(new Shoe(1, createRandom("s")))).toBe(String(new DeckOfCards(createRandom("s"))));
});

test("a whole weight wins just so many of the possible draws", () => {
  const picks = range(0, 5).map((answer) => weightedPick([..."abcde"], [0, 1, 3, 0, 2], { below: () => answer }));
  expect(picks.join("")).toBe("bcccee");
});

test("neither end of the range picks an item of weight 0", () => {
  const ends = [() => 0, (n) => n - 1].map((below) => weightedPick([..."abcd"], [0, 0.1, 0.2, 0], { below }));
  expect(ends).toEqual(["b", "c"]);
});

test.each([[[1]], [[1, 1, 1]], [[0, 0]], [[2, -1]], [[1, Number.POSITIVE_INFINITY]], [[1e308, 1e308]]])(
  "the weights %j are refused for two items",
  (weights) => expect(() => weightedPick(["a", "b"], weights)).toThrow(/weights(\[1\])? must be/),
);

test("a sample cannot be larger than its items", () => {
  expect(() => sample([1, 2], 3)).toThrow("from 0 to 2, not 3");
});

test("without a Random, each draw is fresh", () => {
  const many = range(1, 100);
  for (const draw of [() => shuffle([...many]), () => sample(many, 50), () => rollDice(100), () => `${new Shoe(1)}`]) {
    expect(draw()).not.toEqual(draw());
  }
});
