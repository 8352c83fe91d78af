import { arrayOf, checkArgument, checkWholeNumber, isList, LIMITS, type Shape, shape, sum } from "../base/index.ts";
import { randomFor } from "./checked-random.ts";
import type { Random } from "./random.ts";
import { take } from "./shuffle.ts";

const LARGEST_BOUND = 2 ** 32;
const ITEMS = shape("an array", isList);
const WEIGHTS = arrayOf(shape("a number from 0 up", (it) => typeof it === "number" && it >= 0 && Number.isFinite(it)));

/**
 * Rolls dice whose faces are numbered from 1.
 * @throws `RangeError` for a count that is not from 0 to a million, or sides that are not from 1 to 2³².
 * @example
 * const [first, second] = rollDice(2);
 * const [attack] = rollDice(1, 20, createRandom("friday"));
 */
export function rollDice(count: number, sides: number = 6, random?: Random): number[] {
  checkWholeNumber(count, { name: "The count of dice", min: 0, max: LIMITS.dice, field: "count" });
  checkWholeNumber(sides, { name: "The number of sides", min: 1, max: LARGEST_BOUND, field: "sides" });
  const source = randomFor("rollDice(count, sides, random)", random);
  return Array.from({ length: count }, () => 1 + source.below(sides));
}

/**
 * Picks `count` of the items, none twice, in the order of picking. The array is left as it is.
 * @throws `RangeError` if there are fewer.
 */
export function sample<Item>(items: readonly Item[], count: number, random?: Random): Item[] {
  const call = "sample(items, count, random)";
  checkArgument(call, "items", items, ITEMS);
  checkWholeNumber(count, { name: "The count of a sample", min: 0, max: items.length, field: "count" });
  return take([...items], count, randomFor(call, random));
}

/** One of the 2⁵³ evenly spaced numbers from 0 up to 1. */
function fraction(random: Random): number {
  return (random.below(2 ** 21) * 2 ** 32 + random.below(2 ** 32)) / 2 ** 53;
}

function weightsFor(count: number): Shape {
  const oneEach = shape(`one number for each item, so ${count}`, (it) => (it as number[]).length === count);
  // Within these bounds no fraction of the total rounds up to it.
  const isUsable = (total: number): boolean => total > 1e-300 && total < 1e300;
  const withTotal = shape("numbers with a total above 0 and below 1e300", (it) => isUsable(sum(it as number[])));
  return (weights) => WEIGHTS(weights) ?? oneEach(weights) ?? withTotal(weights);
}

/**
 * Picks one item, each with a chance in proportion to its weight. One of weight 0 is never picked.
 * @param weights One for each item, with any total.
 * @throws `RangeError` if a weight is missing or negative, or none is above 0.
 * @example
 * weightedPick(["common", "rare", "epic"], [80, 19, 1]);
 */
export function weightedPick<Item>(items: readonly Item[], weights: readonly number[], random?: Random): Item {
  const call = "weightedPick(items, weights, random)";
  checkArgument(call, "items", items, ITEMS);
  checkArgument(call, "weights", weights, weightsFor(items.length));
  const [source, total] = [randomFor(call, random), sum(weights)];
  const point =
    total <= LARGEST_BOUND && weights.every(Number.isInteger) ? source.below(total) : fraction(source) * total;
  let place = 0;
  for (let passed = weights[0]; passed <= point; passed += weights[place]) place++;
  return items[place];
}
