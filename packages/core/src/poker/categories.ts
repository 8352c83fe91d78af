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
