import type { ShuffleTally } from "./shuffle-tally.ts";

/** From this size up a fair shuffle has so many orders that repeats can only come from its seed. */
const MANY_ITEMS = 13;

function seedFault({ draws, items, repeats }: ShuffleTally): string {
  const bySeed = "a generator that is seeded anew for each shuffle";
  if (items < MANY_ITEMS || repeats.repeats < 3) return `${bySeed} with too few seeds, or a shuffle logged twice`;
  let bits = 1;
  while (bits < 62 && repeats.expected(2 ** (bits + 0.5)) > repeats.repeats) bits++;
  if (repeats.kept < draws / 10) bits = Math.ceil(Math.log2(repeats.kept));
  return `${bySeed}, from about ${bits} bits. Seed it once, or use the system's generator`;
}

/**
 * The usual mistake that leaves this pattern of failures.
 * @param failed The names of the tests that failed, worst first.
 */
export function likelyShuffleFault(tally: ShuffleTally, failed: readonly string[]): string {
  const { items, draws, odd, breaks, positions } = tally;
  const fixed = tally.fixedPoints();
  if (fixed === items * draws) return "nothing is shuffled, or a shuffled copy is made and not returned";
  if (tally.repeats.kept === 1) return "the generator gets the same seed before every shuffle";
  if (fixed === 0 && failed.includes("fixed points")) {
    return "an item is never swapped with itself (Sattolo's algorithm), so the range of the random index is one short";
  }
  if (failed.includes("parity") && (odd === 0 || odd === draws)) {
    return "a fixed number of swaps, each with another item, which reaches only half of all orders";
  }
  if (failed.includes("single position") && (positions[0] === draws || positions.at(-1) === draws)) {
    return "a loop or a random index that stops one short, so an item at the end never moves";
  }
  if (failed.includes("repeats") && (items >= MANY_ITEMS || failed.length === 1)) return seedFault(tally);
  if (failed[0] === "previous") return "each shuffle starts from the last one, or from a seed close to the last one";
  if (failed.includes("fixed points") && fixed > 1.5 * draws) {
    return "sorting with a random comparator, or too few swaps, which leaves items near their start";
  }
  const risingShortfall = (items - 1) / 2 - breaks / draws;
  if (failed.includes("rising sequences") && risingShortfall > Math.sqrt(items) / 10) {
    return "too few riffles or cuts, so runs of the starting order survive";
  }
  // Uneven swaps leave the first item first about as often as they should. A sort seldom does.
  const expected = draws / items;
  if (positions[0] > Math.max(1.15 * expected, expected + 3 * Math.sqrt(expected))) {
    return "sorting with a random comparator, or anything else that moves the first item too seldom";
  }
  return "swapping with any position instead of one not yet settled, or an uneven index such as byte % n";
}
