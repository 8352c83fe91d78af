import { sum } from "../base/index.ts";

/** Which outcome follows which is counted for up to so many, since that table grows with the square. */
export const MOST_PAIRED = 100;

/** All that the tests need to know of rows of outcomes that may repeat. */
export class OutcomeTally {
  /** By place in the row, then outcome. */
  readonly places: number[][];
  /** At `before × outcomes + after`, along each row and on into the next. */
  readonly follows: number[];
  draws = 0;
  /** Outcomes that were the same as the one before. */
  stays = 0;
  /** Whether it was given as counts, with no order. */
  isBareCounts = false;
  readonly #size: number;
  #last = -1;
  readonly #rows = { rising: 0, falling: 0, level: 0 };

  constructor(size: number, pick: number) {
    this.#size = size;
    this.places = Array.from({ length: pick }, () => new Array<number>(size).fill(0));
    this.follows = new Array<number>(size <= MOST_PAIRED ? size * size : 0).fill(0);
  }

  /** A tally of how often each outcome came. */
  static of(counts: readonly number[]): OutcomeTally {
    const tally = new OutcomeTally(counts.length, 1);
    tally.places[0] = [...counts];
    tally.draws = sum(counts);
    tally.isBareCounts = true;
    return tally;
  }

  /** @param row Outcomes, counted from 0. The caller has checked them. */
  add(row: ArrayLike<number>): void {
    let [rises, falls] = [false, false];
    for (let place = 0; place < this.places.length; place++) {
      const [last, outcome] = [this.#last, row[place]];
      this.places[place][outcome]++;
      if (outcome === last) this.stays++;
      else if (place > 0 && outcome > last) rises = true;
      else if (place > 0) falls = true;
      if (last >= 0 && this.#size <= MOST_PAIRED) this.follows[last * this.#size + outcome]++;
      this.#last = outcome;
    }
    this.draws++;
    if (!(rises && falls)) this.#rows[rises ? "rising" : falls ? "falling" : "level"]++;
  }

  /** How often each outcome came, in any place. */
  counts(): number[] {
    return this.places[0].map((_, outcome) => sum(this.places.map((counts) => counts[outcome])));
  }

  /** Rows that run one way, whichever is the commoner. */
  get sorted(): number {
    return Math.max(this.#rows.rising, this.#rows.falling) + this.#rows.level;
  }

  /** Whether each row was sorted before it was listed, as dice often are. */
  isListedSorted(): boolean {
    const mixed = this.draws - this.#rows.level;
    return mixed >= 10 && this.draws - this.sorted <= 0.02 * mixed;
  }
}
