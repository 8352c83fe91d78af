import type { GameOfChance } from "./game-of-chance.ts";
import type { Random } from "./random.ts";
import { shuffle } from "./shuffle.ts";

/** The mechanics that a deck, a shoe and a bingo set share. */
export abstract class DrawPile<Item extends { readonly number: number }> implements GameOfChance<Item> {
  /** Never changes length: the drawn items come first, then those that remain. */
  readonly #items: Item[];
  readonly #random: Random;
  #drawn = 0;

  /** @param items The full set, in ascending order. */
  protected constructor(items: readonly Item[], random: Random) {
    this.#items = shuffle([...items], random);
    this.#random = random;
  }

  reset(): void {
    this.#items.sort((a, b) => a.number - b.number);
    this.#drawn = 0;
  }

  mixup(): void {
    this.#rearrange(shuffle(this.remainingItems(), this.#random));
  }

  getNextItem(): Item | null {
    const item = this.peek();
    if (item !== null) this.#drawn++;
    return item;
  }

  peek(): Item | null {
    return this.#items[this.#drawn] ?? null;
  }

  numberRemaining(): number {
    return this.#items.length - this.#drawn;
  }

  /** The items that are left, next one first, as a copy. */
  remainingItems(): Item[] {
    return this.#items.slice(this.#drawn);
  }

  toString(): string {
    return this.remainingItems().join(", ");
  }

  /** Draws the next `count` items, which the caller knows to be there. */
  protected drawMany(count: number): Item[] {
    this.#drawn += count;
    return this.#items.slice(this.#drawn - count, this.#drawn);
  }

  /** Removes the items with these numbers. The others keep their order. */
  protected takeOut(numbers: ReadonlySet<number>): void {
    const remaining = this.remainingItems();
    const taken = remaining.filter((item) => numbers.has(item.number));
    this.#rearrange([...taken, ...remaining.filter((item) => !numbers.has(item.number))]);
    this.#drawn += taken.length;
  }

  #rearrange(remaining: readonly Item[]): void {
    for (let i = 0; i < remaining.length; i++) this.#items[this.#drawn + i] = remaining[i];
  }
}
