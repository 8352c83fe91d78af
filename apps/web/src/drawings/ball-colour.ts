import type { Variant } from "@fairdraw/core/bingo/variants";

/** The colour of a card's column or a board's row: the one that it is known by, or else one of five that repeat. */
export function columnColour(column: number, colours: Variant["colours"] = []): string {
  return colours.length > 0 ? `var(--column-${colours[column]})` : `var(--column-${column % 5})`;
}
