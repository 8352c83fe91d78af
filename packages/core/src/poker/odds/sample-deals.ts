import { InputError, sum } from "../../base/index.ts";
import { type Random, take } from "../../random/index.ts";
import { BOARD_SIZE, HOLE_SIZE, sizeOf } from "../index.ts";
import { layOut } from "./deal-out.ts";
import { RangeDrawer } from "./draw-ranges.ts";
import type { Table } from "./table.ts";
import type { Counts, Tally } from "./tally.ts";

// Each range in turn draws from the pairs that the earlier ones left. By itself that would favour the deals in which
// they left little, so a deal is weighted by the share of each range that was free. Starting again at every clash
// would need no weights, but ten ranges can clash a million times in a row.

/** What a sample found, and how near the truth each of its chances is 19 times in 20. */
export interface Sample {
  counts: Counts;
  error: number;
}

const DEALS_A_STEP = 5000;

/** A share of the pot lies between 0 and 1, so its variance is at most a quarter. Uneven weights can raise that. */
function largestVariance(tally: Tally, squares: Tally): number {
  const measures = [
    (sharers: number) => 1 / sharers,
    (sharers: number) => Number(sharers === 1),
    (sharers: number) => Number(sharers > 1),
  ];
  const mean = (weights: Tally, values: Tally): number => sum(values.map((x, at) => x * weights[at])) / sum(weights);
  let largest = 1 / 4;
  for (let seat = 1; seat < tally.length; seat <<= 1) {
    for (const measure of measures) {
      const values = tally.map((_, winners) => (winners & seat ? measure(sizeOf(winners)) : 0));
      const centre = mean(tally, values);
      const distances = values.map((value) => (value - centre) ** 2);
      largest = Math.max(largest, mean(squares, distances));
    }
  }
  return largest;
}

/** Turns sums of weights into whole numbers of deals, in the same proportions. */
function scaleTo(deals: number, tally: Tally): void {
  const total = sum(tally);
  for (let winners = 0, weight = 0, given = 0; winners < tally.length; winners++) {
    weight += tally[winners];
    tally[winners] = Math.round((deals * weight) / total) - given;
    given += tally[winners];
  }
}

/**
 * Makes deals at random. It yields how far it has come, from 0 to 1.
 * @throws {@link InputError} if the ranges did not once fit together.
 */
export function* sampleDeals(table: Table, deals: number, random: Random): Generator<number, Sample> {
  const { cards, gaps, deck, counts, score } = layOut(table);
  const places = gaps.flat();
  // The narrowest range goes first, which keeps the weights even.
  const ranges = table.holdings
    .flatMap(({ pairs }, seat) => (table.ranges[seat] ? { pairs, hole: BOARD_SIZE + HOLE_SIZE * seat } : []))
    .sort((a, b) => a.pairs.length - b.pairs.length)
    .map(({ pairs, hole }) => ({ drawer: new RangeDrawer(pairs), hole }));
  const [taken, isTaken] = [new Int32Array(HOLE_SIZE * ranges.length), new Uint8Array(52)];
  const squares = counts.tally.slice();

  function deal(): void {
    let [weight, count] = [1, 0];
    for (let at = 0; at < taken.length; at++) isTaken[taken[at]] = 0;
    for (const { drawer, hole } of ranges) {
      const free = drawer.weightWithout(taken, count);
      if (free === 0) return;
      const { cards: pair, worth } = drawer.draw(isTaken, free, random);
      weight *= (worth * free) / drawer.total;
      for (let place = 0; place < HOLE_SIZE; place++) {
        cards[hole + place] = taken[count++] = pair[place];
        isTaken[pair[place]] = 1;
      }
    }
    const drawn = take(deck, places.length + count, random);
    for (let gap = 0, next = 0; gap < places.length; next++) {
      if (!isTaken[drawn[next]]) cards[places[gap++]] = drawn[next];
    }
    squares[score(weight)] += weight * weight;
  }

  for (let done = 0; done < deals; done += DEALS_A_STEP) {
    yield done / deals;
    for (let left = Math.min(DEALS_A_STEP, deals - done); left > 0; left--) deal();
  }
  const weight = sum(counts.tally);
  if (weight === 0) throw new InputError({ code: "ranges-seldom-fit" }, "hands");
  const variance = ranges.length === 0 ? 1 / 4 : largestVariance(counts.tally, squares);
  const evenDeals = weight ** 2 / sum(squares);
  scaleTo(deals, counts.tally);
  return { counts, error: (1.96 * Math.sqrt(variance)) / Math.sqrt(evenDeals) };
}
