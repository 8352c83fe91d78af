import { choose } from "../base/index.ts";
import { CATEGORIES, categoryOf } from "./categories.ts";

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
