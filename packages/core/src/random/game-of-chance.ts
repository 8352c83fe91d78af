/** A set of items, such as cards or bingo balls, that are drawn one at a time and not put back. */
export interface GameOfChance<Item> {
  /** Puts every item back, in ascending order, like a new pack. */
  reset(): void;
  /** Shuffles the items that remain. Drawn ones stay out. */
  mixup(): void;
  /** Removes and returns the next item, or gives `null` when none is left. */
  getNextItem(): Item | null;
  /** The item that {@link GameOfChance.getNextItem} would return, left in place. */
  peek(): Item | null;
  /** How many items are left. */
  numberRemaining(): number;
  /** The remaining items, next one first, with commas between them. */
  toString(): string;
}
