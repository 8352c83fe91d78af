import type { Fact } from "../words/index.ts";
import type { ShuffleTally } from "./shuffle-tally.ts";

/** From this size up a fair shuffle has so many orders that repeats can only come from its seed. */
const MANY_ITEMS = 13;

function seedFault({ draws, items, repeats }: ShuffleTally): Fact {
  if (items < MANY_ITEMS || repeats.repeats < 3) return { code: "cause-few-seeds" };
  let bits = 1;
  while (bits < 62 && repeats.expected(2 ** (bits + 0.5)) > repeats.repeats) bits++;
  if (repeats.kept < draws / 10) bits = Math.ceil(Math.log2(repeats.kept));
  return { code: "cause-few-seeds", bits };
}

/**
 * The usual mistake that leaves this pattern of failures.
 * @param failed The names of the tests that failed, worst first.
 */
export function likelyShuffleFault(tally: ShuffleTally, failed: readonly string[]): Fact {
  const { items, draws, odd, breaks, positions } = tally;
  const fixed = tally.fixedPoints();
  if (fixed === items * draws) return { code: "cause-no-shuffle" };
  if (tally.repeats.kept === 1) return { code: "cause-same-seed" };
  if (fixed === 0 && failed.includes("fixed points")) return { code: "cause-sattolo" };
  if (failed.includes("parity") && (odd === 0 || odd === draws)) return { code: "cause-fixed-swaps" };
  if (failed.includes("single position") && (positions[0] === draws || positions.at(-1) === draws))
    return { code: "cause-one-short" };
  if (failed.includes("repeats") && (items >= MANY_ITEMS || failed.length === 1)) return seedFault(tally);
  if (failed[0] === "previous") return { code: "cause-from-last" };
  if (failed.includes("fixed points") && fixed > 1.5 * draws) return { code: "cause-too-few-swaps" };
  const risingShortfall = (items - 1) / 2 - breaks / draws;
  if (failed.includes("rising sequences") && risingShortfall > Math.sqrt(items) / 10)
    return { code: "cause-too-few-riffles" };
  // Uneven swaps leave the first item first about as often as they should. A sort seldom does.
  const expected = draws / items;
  if (positions[0] > Math.max(1.15 * expected, expected + 3 * Math.sqrt(expected)))
    return { code: "cause-first-stays" };
  return { code: "cause-any-position" };
}
