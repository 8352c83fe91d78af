const MOST_PERIODS = 64;

/** A stretch of consecutive draws, and how often each ball came in it. */
export interface Period {
  /** Counted from 0. */
  firstDraw: number;
  /** The caller's mark for when its first draw was made. */
  when: number;
  draws: number;
  counts: Uint32Array;
}

function join(periods: readonly Period[]): Period {
  const joined = { ...periods[0], counts: periods[0].counts.slice() };
  for (const { draws, counts } of periods.slice(1)) {
    joined.draws += draws;
    for (let ball = 0; ball < counts.length; ball++) joined.counts[ball] += counts[ball];
  }
  return joined;
}

/** Counts balls by stretch of time, without knowing how many draws will come: stretches double as the run grows. */
export class Periods {
  readonly #balls: number;
  #periods: Period[] = [];
  #length = 1;
  #draws = 0;

  constructor(balls: number) {
    this.#balls = balls;
  }

  add(draw: Int32Array, when: number): void {
    if (this.#draws === MOST_PERIODS * this.#length) {
      this.#periods = this.split(MOST_PERIODS / 2);
      this.#length *= 2;
    }
    if (this.#draws % this.#length === 0) {
      this.#periods.push({ firstDraw: this.#draws, when, draws: 0, counts: new Uint32Array(this.#balls) });
    }
    const period = this.#periods[this.#periods.length - 1];
    for (let i = 0; i < draw.length; i++) period.counts[draw[i]]++;
    period.draws++;
    this.#draws++;
  }

  /** The run in at most `count` stretches of about equal length. */
  split(count: number): Period[] {
    const all = this.#periods;
    const parts = Math.min(count, all.length);
    const edge = (part: number): number => Math.floor((part * all.length) / parts);
    return Array.from({ length: parts }, (_, part) => join(all.slice(edge(part), edge(part + 1))));
  }
}
