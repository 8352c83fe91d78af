import { sizeOf } from "../index.ts";
import { CELLS } from "../ranges/index.ts";

/** How one hand fares over all the deals that were counted or sampled. */
export interface HandOdds {
  /** The deals that it wins alone. */
  wins: number;
  /** The deals in which it shares the pot. */
  ties: number;
  /** Its average share of the pot, from 0 to 1. */
  equity: number;
  /** If asked for, in hold'em: the equity with each starting hand that it can hold, by name, such as `AKs`. */
  startingHands?: Record<string, number>;
}

/**
 * Deals counted by who won them. The index is the set of winners, with a bit for each seat.
 * Whole counts keep it exact, whatever order they come in.
 */
export type Tally = Float64Array;

/** The parts of a pot. Any number of winners from 1 to 10 divides it, so shares add up without rounding. */
export const POT = 2520;

/** All that a count or a sample finds. Those of several threads add up, entry by entry. */
export interface Counts {
  tally: Tally;
  /** At {@link CELLS} times a seat plus a cell: the deals with that starting hand, and the parts of pots that it took. */
  cellDeals: Float64Array;
  cellPots: Float64Array;
}

/** The counts of no deals. */
export function emptyCounts(players: number): Counts {
  const cells = CELLS * players;
  return {
    tally: new Float64Array(1 << players),
    cellDeals: new Float64Array(cells),
    cellPots: new Float64Array(cells),
  };
}

/** Adds deals that one set of seats won, in which each seat held the starting hand of its cell. */
export function addDeals(counts: Counts, cells: ArrayLike<number>, winners: number, deals: number): void {
  counts.tally[winners] += deals;
  const share = deals * (POT / sizeOf(winners));
  for (let seat = 0; seat < cells.length; seat++) {
    counts.cellDeals[CELLS * seat + cells[seat]] += deals;
    if (winners & (1 << seat)) counts.cellPots[CELLS * seat + cells[seat]] += share;
  }
}

/** The set of seats that hold the best rank, as an index of a {@link Tally}. */
export function winnersOf(ranks: Int32Array): number {
  let best = ranks[0];
  let winners = 1;
  for (let seat = 1; seat < ranks.length; seat++) {
    const rank = ranks[seat];
    if (rank < best) {
      best = rank;
      winners = 1 << seat;
    } else if (rank === best) winners |= 1 << seat;
  }
  return winners;
}

/** What a tally of `deals` deals comes to for one seat. */
export function oddsOfSeat(tally: Tally, seat: number, deals: number): HandOdds {
  const odds = { wins: 0, ties: 0 };
  let shares = 0;
  tally.forEach((count, winners) => {
    if ((winners & (1 << seat)) === 0) return;
    const sharers = sizeOf(winners);
    odds[sharers === 1 ? "wins" : "ties"] += count;
    shares += (count * POT) / sharers;
  });
  return { ...odds, equity: shares / (POT * deals) };
}
