import { range } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";

/** So many draws, or so many numbers, take about 40 MB to sort. */
const MOST_HELD = { draws: 1_000_000, numbers: 16_000_000 };

/** Passes dated draws on from the oldest to the newest. Past a bound on memory, the rest go on as they come. */
export class DateSorter {
  #isOutOfOrder = false;
  readonly #pick: number;
  readonly #passOn: (draw: Int32Array, day: number) => void;
  #numbers = new Uint16Array(1024);
  #days: number[] = [];
  /** Set once the held draws have been passed on. */
  #latest: number | undefined;

  constructor(pick: number, passOn: (draw: Int32Array, day: number) => void) {
    this.#pick = pick;
    this.#passOn = passOn;
  }

  add(draw: ArrayLike<number>, day: number): void {
    const at = this.#days.length * this.#pick;
    if (this.#days.length === MOST_HELD.draws || at >= MOST_HELD.numbers) this.finish();
    if (this.#latest !== undefined) {
      this.#isOutOfOrder ||= day < this.#latest;
      this.#latest = day;
      this.#passOn(Int32Array.from(draw), day);
      return;
    }
    if (at + this.#pick > this.#numbers.length) {
      const larger = new Uint16Array(2 * this.#numbers.length);
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    this.#numbers.set(draw, at);
    this.#days.push(day);
  }

  /** Passes on the draws that are held. Returns a warning if some came too late for that, and out of order. */
  finish(): Fact[] {
    const days = this.#days;
    const order = range(0, days.length - 1);
    // In a log that runs newest first, so do the draws of one day.
    if (days[0] > days[days.length - 1]) order.reverse();
    const draw = new Int32Array(this.#pick);
    for (const row of order.sort((a, b) => days[a] - days[b])) {
      draw.set(this.#numbers.subarray(row * this.#pick, (row + 1) * this.#pick));
      this.#passOn(draw, days[row]);
      this.#latest = days[row];
    }
    this.#days = [];
    this.#numbers = new Uint16Array(0);
    return this.#isOutOfOrder ? [{ code: "too-many-to-sort" }] : [];
  }
}
