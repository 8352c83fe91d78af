import { checkWholeNumber } from "../base/index.ts";

/** A collection that allows duplicates and promises no order. Entries are compared with `===`. */
export class ResizableArrayBag<T> {
  /** @internal Not `#private`, so that it is printed and compared. */
  private readonly entries: T[] = [];

  /** Adds an entry. The bag grows as needed, so the answer is always `true`. */
  add(entry: T): boolean {
    this.entries.push(entry);
    return true;
  }

  /** Removes and returns the last entry, or gives `null` if the bag is empty. */
  remove(): T | null;
  /** Removes one occurrence of an entry, and tells whether there was one. */
  remove(entry: T): boolean;
  remove(...given: [] | [T]): T | null | boolean {
    if (given.length === 0) return this.isEmpty() ? null : (this.entries.pop() as T);
    const position = this.entries.indexOf(given[0]);
    if (position >= 0) this.removeAt(position);
    return position >= 0;
  }

  /**
   * Removes and returns the entry at a position of {@link ResizableArrayBag.toArray}. The last entry fills the gap.
   * @throws `RangeError` if there is no such position.
   */
  removeAt(position: number): T {
    const last = this.entries.length - 1;
    const entry = this.entries[checkWholeNumber(position, { name: "A position in the bag", min: 0, max: last })];
    this.entries[position] = this.entries[last];
    this.entries.pop();
    return entry;
  }

  /** Removes every entry. */
  clear(): void {
    this.entries.length = 0;
  }

  /** Whether the entry is in the bag. */
  contains(entry: T): boolean {
    return this.entries.some((other) => other === entry);
  }

  /** How often the entry is in the bag. */
  getFrequencyOf(entry: T): number {
    return this.entries.filter((other) => other === entry).length;
  }

  /** How many entries there are. */
  getCurrentSize(): number {
    return this.entries.length;
  }

  /** Whether there are none. */
  isEmpty(): boolean {
    return this.entries.length === 0;
  }

  /** The entries, as a copy. */
  toArray(): T[] {
    return [...this.entries];
  }
}
