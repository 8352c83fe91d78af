/** What stands round an item on a card or on the flashboard, so that it reads without colour. */
export const BRACKETS = { lit: "[]", missing: "<>", called: "()", open: "  " };

/** How a square of a card stands. */
export type Mark = keyof typeof BRACKETS | "empty";

/** The items that are marked on a card. The first list that has one counts. */
export type Marks = Partial<Record<"lit" | "missing" | "called", readonly number[]>>;

/** How an item is marked. */
export function markOf(item: number, marks: Marks): keyof typeof BRACKETS {
  return (["lit", "missing", "called"] as const).find((name) => marks[name]?.includes(item)) ?? "open";
}
