import type { Fact } from "../words/index.ts";
import { drawsToFill, type Test } from "./battery.ts";
import { chiSquareTail, poissonTail } from "./tails.ts";

/** Later draws are still compared with these, but not kept, so the table stops at 24 MB. */
const MOST_KEPT = 2 ** 20;
/** A slot is the two halves of a fingerprint, then how often it was seen. */
const SLOT = 3;

/** Two fixed, patternless 32-bit keys for each of `count` things. The sums of a draw's keys are its fingerprint. */
export function fingerprintKeys(count: number): Int32Array {
  const keys = new Int32Array(2 * count);
  for (let i = 0; i < keys.length; i++) keys[i] = scramble(i + 1);
  return keys;
}

/** Spreads the bits of a 32-bit number: a multiple of the golden ratio through MurmurHash3's finaliser. */
export function scramble(value: number): number {
  let bits = Math.imul(value, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function slotOf(table: Int32Array, low: number, high: number): number {
  let at = (low & (table.length / SLOT - 1)) * SLOT;
  while (table[at + 2] !== 0 && (table[at] !== low || table[at + 1] !== high)) at = (at + SLOT) % table.length;
  return at;
}

/** Counts the draws that have come before, by their 64-bit fingerprints, in bounded memory. */
export class RepeatTally {
  /** Draws that equal an earlier one. */
  repeats = 0;
  /** Different draws that are remembered. */
  kept = 0;
  #draws = 0;
  #drawsOnceFull = 0;
  #equalPairs = 0;
  #table = new Int32Array(SLOT * 256);

  add(low: number, high: number): void {
    const table = this.#table;
    const at = slotOf(table, low, high);
    const isFull = this.kept === MOST_KEPT;
    this.#draws++;
    if (isFull) this.#drawsOnceFull++;
    if (table[at + 2] !== 0) {
      this.repeats++;
      this.#equalPairs += table[at + 2]++;
    } else if (!isFull) {
      table[at] = low;
      table[at + 1] = high;
      table[at + 2] = 1;
      if (2 * SLOT * ++this.kept > table.length) this.#grow();
    }
  }

  /** How many repeats fair draws would give, if each has one of `outcomes` results. */
  expected(outcomes: number): number {
    // Two different draws can also share a fingerprint.
    const chance = 1 / outcomes + 2 ** -62;
    const early = this.#draws - this.#drawsOnceFull;
    const amongEarly =
      early * chance < 1e-4
        ? ((early * (early - 1)) / 2) * chance
        : early + Math.expm1(early * Math.log1p(-chance)) / chance;
    return amongEarly + this.#drawsOnceFull * MOST_KEPT * chance;
  }

  /** The test of repeats. Where every outcome comes often, it asks whether they come equally often. */
  test(outcomes: number, noun: string): Test {
    const draws = this.#draws;
    const run: Test["run"] = () => {
      if (this.#drawsOnceFull === 0 && draws >= drawsToFill(1 / outcomes)) {
        const pearson = (outcomes / draws) * (2 * this.#equalPairs + draws) - draws;
        const finding: Fact = { code: "outcomes-uneven", noun, outcomes, missing: outcomes - this.kept };
        return { p: chiSquareTail(pearson, outcomes - 1), finding };
      }
      const expected = this.expected(outcomes);
      const finding: Fact = { code: "draws-repeat", noun, count: this.repeats, expected };
      return { p: poissonTail(this.repeats, expected), finding };
    };
    return { name: "repeats", needs: 2, run };
  }

  #grow(): void {
    const old = this.#table;
    const table = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const to = slotOf(table, old[from], old[from + 1]);
      for (let part = 0; part < SLOT; part++) table[to + part] = old[from + part];
    }
    this.#table = table;
  }
}
