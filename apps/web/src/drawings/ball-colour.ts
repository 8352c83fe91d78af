/** The colour of a card's column or a board's row. There are five, which repeat. */
export function columnColour(column: number): string {
  return `var(--column-${column % 5})`;
}
