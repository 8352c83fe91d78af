import { fingerprintKeys, RepeatTally } from "./repeats.ts";

/** All that the tests need to know of a run of shuffles, gathered in one pass. Its size does not grow with the run. */
export class ShuffleTally {
  readonly items: number;
  /** At `item × items + position`. */
  readonly positions: Uint32Array;
  /** At `item × items + the next item`. The last is followed by the first, which makes the table's sums constant. */
  readonly neighbours: Uint32Array;
  readonly repeats: RepeatTally = new RepeatTally();
  draws = 0;
  descents = 0;
  /** Rising sequences, less one for each shuffle. */
  breaks = 0;
  odd = 0;
  /** Items that lay where the previous shuffle had them. */
  unmoved = 0;
  readonly #keys: Int32Array;
  readonly #previous: Int32Array;
  readonly #placeOf: Int32Array;

  constructor(items: number) {
    this.items = items;
    this.positions = new Uint32Array(items * items);
    this.neighbours = new Uint32Array(items * items);
    this.#keys = fingerprintKeys(items * items);
    this.#previous = new Int32Array(items).fill(-1);
    this.#placeOf = new Int32Array(items);
  }

  /** @param order Each of 0 to `items - 1` once. The caller has checked that. */
  add(order: Int32Array): void {
    const { items, positions, neighbours } = this;
    const keys = this.#keys;
    const previous = this.#previous;
    const placeOf = this.#placeOf;
    let low = 0;
    let high = 0;
    let unmoved = 0;
    let before = order[items - 1];
    // Signs are added in place of comparisons, because random data defeats the processor's guesses at branches.
    let descents = -((order[0] - before) >>> 31);
    for (let place = 0; place < items; place++) {
      const item = order[place];
      const cell = item * items + place;
      positions[cell]++;
      neighbours[before * items + item]++;
      low = (low + keys[2 * cell]) | 0;
      high = (high + keys[2 * cell + 1]) | 0;
      descents += (item - before) >>> 31;
      unmoved += ((previous[place] ^ item) - 1) >>> 31;
      previous[place] = item;
      placeOf[item] = place;
      before = item;
    }
    let breaks = 0;
    for (let item = 1; item < items; item++) breaks += (placeOf[item] - placeOf[item - 1]) >>> 31;

    if (this.draws++ > 0) this.unmoved += unmoved;
    this.descents += descents;
    this.breaks += breaks;
    this.odd += parityOf(order);
    this.repeats.add(low, high);
  }

  /** How many items stayed where they started, over all shuffles. */
  fixedPoints(): number {
    let total = 0;
    for (let item = 0; item < this.items; item++) total += this.positions[item * this.items + item];
    return total;
  }
}

/** The items met so far by {@link parityOf}, as 32 words of 32 bits. */
const met = new Int32Array(32);

/**
 * 1 if it takes an odd number of swaps to make this order of at most 1,024 items, else 0. That is the parity of how
 * often a higher item lies before a lower one, which bits can count without a branch.
 */
function parityOf(order: Int32Array): number {
  met.fill(0);
  let oddWords = 0;
  let bits = 0;
  for (let place = 0; place < order.length; place++) {
    const word = order[place] >> 5;
    const bit = order[place] & 31;
    bits ^= (met[word] >>> bit) ^ ((oddWords >>> word) >>> 1);
    met[word] |= 1 << bit;
    oddWords ^= 1 << word;
  }
  for (let half = 16; half > 0; half >>= 1) bits ^= bits >>> half;
  return bits & 1;
}
