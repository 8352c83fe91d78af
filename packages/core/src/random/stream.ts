import { keystream } from "#keystream";
import { checkWholeNumber, type WholeNumberRule } from "../base/index.ts";
import type { Random } from "./random.ts";

const BLOCK_BYTES = 64;
const LARGEST_BATCH = 32 * 1024;
const BOUND: WholeNumberRule = { name: "The bound of a draw", min: 1, max: 2 ** 32 };
const NO_BYTES = new Uint8Array(0);

/** The seeded stream that docs/draws.md specifies. */
export class Stream implements Random {
  readonly #key: Uint8Array;
  readonly #index: number;
  #nextBlock = 0;
  #bytes: Uint8Array = NO_BYTES;
  #position = 0;

  constructor(key: Uint8Array, index: number) {
    this.#key = key;
    this.#index = index;
  }

  below(n: number): number {
    if (checkWholeNumber(n, BOUND) === 1) return 0;
    let span = 256;
    while (span < n) span *= 256;
    // Values from the last, incomplete run of n would favour small results.
    const limit = span - (span % n);
    for (;;) {
      let value = 0;
      for (let weight = 1; weight < span; weight *= 256) value += weight * this.#nextByte();
      if (value < limit) return value % n;
    }
  }

  /** Swaps as `take` would with calls of `below`, for at most 256 items, where each draw reads single bytes. */
  takeFromShortList(items: unknown[], count: number): void {
    const { length } = items;
    const swaps = Math.min(count, length - 1);
    // `| 0` and `>>> 0` change no value here. They spare V8 its checks for overflow and for a negative remainder.
    for (let i = 0; i < swaps; ) {
      if (this.#position === this.#bytes.length) this.#refill();
      const bytes = this.#bytes;
      const last = (bytes.length - 1) | 0;
      let position = this.#position | 0;
      let next = bytes[position];
      while (i < swaps && position <= last) {
        const byte = next;
        position = (position + 1) | 0;
        // Read after the swap, it would wait for the division that places the swap. A batch's length is a power of
        // two, so the mask keeps the one unused read inside it.
        next = bytes[position & last];
        const n = (length - i) >>> 0;
        const offset = (byte % n) | 0;
        // The run of n values that holds this byte must end within 256: the same test as in `below`.
        if (((byte - offset + n) | 0) > 256) continue;
        const j = (i + offset) | 0;
        const item = items[j];
        items[j] = items[i];
        items[i] = item;
        i++;
      }
      this.#position = position;
    }
  }

  #nextByte(): number {
    if (this.#position === this.#bytes.length) this.#refill();
    return this.#bytes[this.#position++];
  }

  /** Batches double in size, so that one bingo card costs one block and a long run few calls of the cipher. */
  #refill(): void {
    const length = Math.min(2 * this.#bytes.length || BLOCK_BYTES, LARGEST_BATCH);
    this.#bytes = keystream(this.#key, this.#index, this.#nextBlock, length);
    this.#nextBlock += length / BLOCK_BYTES;
    this.#position = 0;
  }
}
