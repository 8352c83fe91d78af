import { sizeOf } from "./face-sets.ts";

/** How one hand fares over all the deals that were counted or sampled. */
export interface HandOdds {
  /** The deals that it wins alone. */
  wins: number;
  /** The deals in which it shares the pot. */
  ties: number;
  /** Its average share of the pot, from 0 to 1. */
  equity: number;
}

/**
 * Deals counted by who won them. The index is the set of winners, with a bit for each seat.
 * Whole counts keep it exact, whatever order they come in.
 */
export type Tally = Float64Array;

/** A tally of no deals. */
export function emptyTally(players: number): Tally {
  return new Float64Array(1 << players);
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
  // Any number of winners from 1 to 10 divides this, so shares add up without rounding.
  const pot = 2520;
  let shares = 0;
  tally.forEach((count, winners) => {
    if ((winners & (1 << seat)) === 0) return;
    const sharers = sizeOf(winners);
    odds[sharers === 1 ? "wins" : "ties"] += count;
    shares += (count * pot) / sharers;
  });
  return { ...odds, equity: shares / (pot * deals) };
}
