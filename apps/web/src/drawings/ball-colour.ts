import type { BallCount } from "@fairdraw/core/bingo/variants";

/** How many balls share a colour, and a row of the flashboard. */
export function ballsPerRow(balls: BallCount): number {
  return balls === 75 ? 15 : 10;
}

/** The five colours of B, I, N, G and O, which repeat for the further rows and columns of 90-ball bingo. */
export function columnColour(column: number): string {
  return `var(--column-${column % 5})`;
}
