import type { Draft } from "@fairdraw/core/bingo/evening";
import { type BallCount, VARIANTS } from "@fairdraw/core/bingo/variants";

/** A kind of bingo as the host chooses it. */
export type ChosenKind = BallCount | "list";

/** Every kind, in the order in which they are offered. */
export const KINDS: readonly { value: ChosenKind; title: string; note: string }[] = [
  ...VARIANTS.map(({ kind, title, summary }) => ({ value: kind.balls, title, note: summary })),
  { value: "list", title: "Your own list", note: "Words, clues, pictures or songs, or a ready-made list" },
];

/** The kind that a set-up has. */
export function kindOf({ usesList, balls }: Draft): ChosenKind {
  return usesList ? "list" : balls;
}

/** The edit that chooses a kind. */
export function choosing(kind: ChosenKind): Partial<Draft> {
  return kind === "list" ? { usesList: true } : { balls: kind };
}
