import { choose } from "../base/index.ts";

/** A kind of poker hand. A royal flush is the best straight flush. */
export type HandCategory =
  | "straight-flush"
  | "four-of-a-kind"
  | "full-house"
  | "flush"
  | "straight"
  | "three-of-a-kind"
  | "two-pair"
  | "pair"
  | "high-card";

/** The rank of the weakest hand of each category, best category first. Rank 1 is the royal flush. */
export const WORST_RANK: Readonly<Record<HandCategory, number>> = {
  "straight-flush": 10,
  "four-of-a-kind": 166,
  "full-house": 322,
  flush: 1599,
  straight: 1609,
  "three-of-a-kind": 2467,
  "two-pair": 3325,
  pair: 6185,
  "high-card": 7462,
};

/** The categories, best first. */
export const CATEGORIES: readonly HandCategory[] = /* @__PURE__ */ Object.keys(WORST_RANK) as HandCategory[];

/** The category of a rank from 1 to 7462. */
export function categoryOf(rank: number): HandCategory {
  return CATEGORIES.find((category) => rank <= WORST_RANK[category]) ?? "high-card";
}

/** By the number of cards dealt: how many hands fall in each category, best first. The tests count them all. */
const HANDS_BY_CATEGORY: Readonly<Record<number, readonly number[]>> = {
  5: [40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540],
  6: [1_844, 14_664, 165_984, 205_792, 361_620, 732_160, 2_532_816, 9_730_740, 6_612_900],
  7: [41_584, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620, 31_433_400, 58_627_800, 23_294_460],
};

/** The chance that 5, 6 or 7 cards make a hand of this rank's category. A royal flush counts as one of its own. */
export function chanceOfKind(rank: number, cardsDealt: number): number {
  const hands =
    rank === 1 ? 4 * choose(47, cardsDealt - 5) : HANDS_BY_CATEGORY[cardsDealt][CATEGORIES.indexOf(categoryOf(rank))];
  return hands / choose(52, cardsDealt);
}
