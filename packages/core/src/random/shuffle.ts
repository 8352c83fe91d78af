import type { Random } from "./random.ts";
import { Stream } from "./stream.ts";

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
 * @returns The same array.
 * @example
 * shuffle(["Ann", "Bo", "Cy"], createRandom());
 */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  moveToFront(items, items.length, random);
  return items;
}
