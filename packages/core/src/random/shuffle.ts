import { checkArgument, isList, shape } from "../base/index.ts";
import { randomFor } from "./checked-random.ts";
import type { Random } from "./random.ts";
import { Stream } from "./stream.ts";

const CALL = "shuffle(items, random)";
const CHANGEABLE = shape(
  "an array that can be changed, such as [...items]",
  (items) => isList(items) && !Object.isFrozen(items),
);

/** Fisher–Yates from the front, stopped after `count` places. */
function moveToFront(items: unknown[], count: number, random: Random): void {
  if (random instanceof Stream && items.length <= 256) {
    random.takeFromShortList(items, count);
    return;
  }
  const swaps = Math.min(count, items.length - 1);
  for (let i = 0; i < swaps; i++) {
    const j = i + random.below(items.length - i);
    const item = items[j];
    items[j] = items[i];
    items[i] = item;
  }
}

/** Picks `count` items at random, in the order of picking. They are also moved to the front of `items`. */
export function take<Item>(items: Item[], count: number, random: Random): Item[] {
  moveToFront(items, count, random);
  return items.slice(0, count);
}

/**
 * Shuffles an array in place, with every order equally likely.
 * @param random Without one, the order cannot be predicted.
 * @returns The same array.
 * @example
 * shuffle(["Ann", "Bo", "Cy"]);
 */
export function shuffle<Item>(items: Item[], random?: Random): Item[] {
  if (!Array.isArray(items)) checkArgument(CALL, "items", items, CHANGEABLE);
  try {
    moveToFront(items, items.length, randomFor(CALL, random));
  } catch (error) {
    // Asking first whether an array is frozen would slow the shuffle of a short one by half.
    checkArgument(CALL, "items", items, CHANGEABLE);
    throw error;
  }
  return items;
}
