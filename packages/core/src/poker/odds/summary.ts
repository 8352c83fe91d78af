import { sum } from "../../base/index.ts";
import { ALL_CARDS } from "../deck/index.ts";
import { allCells, CELLS, cellName } from "../ranges/index.ts";
import type { Table } from "./table.ts";
import { type Counts, emptyCounts, type HandOdds, oddsOfSeat, POT } from "./tally.ts";

/** The chances at a table, as `fairdraw poker odds --json` prints them. */
export interface HoldemOdds {
  /** Whether every possible deal was counted. */
  exact: boolean;
  /** How many deals were counted or sampled. In a count, a deal counts for the product of its hands' weights. */
  deals: number;
  hands: HandOdds[];
  /** If anything was sampled: the seed that repeats the result, unless a `Random` was given. */
  seed?: string;
  /** If sampled: each equity, and each share of wins or ties, is this near the truth at least 19 times in 20. */
  error?: number;
  /** @internal For a screen, on the flop or the turn: each card that can come next, highest first. */
  nextCards?: NextCard[];
}

/** What one more card on the board would make of the odds. */
interface NextCard {
  /** Its short code. */
  card: string;
  /** By seat. */
  equities: number[];
  /** If these were sampled, their margin. */
  error?: number;
}

/** What a count found, or a sample with its margin. */
export interface Finding {
  counts: Counts;
  error?: number;
}

/** What one thread found. */
export interface PartOfOdds {
  now: Finding;
  next: (Finding & { card: number })[];
}

function addUp(players: number, parts: readonly PartOfOdds[]): Counts {
  const all = emptyCounts(players);
  for (const key of ["tally", "cellDeals", "cellPots"] as const) {
    for (const { now } of parts) all[key] = all[key].map((count, at) => count + now.counts[key][at]);
  }
  // Past 2⁵³ sums are rounded, which can leave a speck where there should be nothing.
  const total = sum(all.tally);
  if (total > Number.MAX_SAFE_INTEGER) all.tally = all.tally.map((count) => (count < total / 2 ** 50 ? 0 : count));
  return all;
}

function startingHandsOf({ cellDeals, cellPots }: Counts, seat: number): Record<string, number> {
  const held = allCells().filter((cell) => cellDeals[CELLS * seat + cell] > 0);
  return Object.fromEntries(
    held.map((cell) => [cellName(cell), cellPots[CELLS * seat + cell] / (POT * cellDeals[CELLS * seat + cell])]),
  );
}

/** Puts together what the threads found. `seed` is told only if something was sampled. */
export function summarise(
  table: Table,
  parts: readonly PartOfOdds[],
  { seed, startingHands }: { seed?: string; startingHands?: boolean },
): HoldemOdds {
  const counts = addUp(table.hands.length, parts);
  const { error } = parts[0].now;
  const total = sum(counts.tally);
  const unit = error === undefined ? table.holdings.reduce((all, holdings) => all * holdings.unit, 1) : 1;
  const hands = table.hands.map((_, seat): HandOdds => {
    const { wins, ties, equity } = oddsOfSeat(counts.tally, seat, total);
    const details = startingHands && table.game === "holdem" && { startingHands: startingHandsOf(counts, seat) };
    return { wins: wins / unit, ties: ties / unit, equity, ...details };
  });
  const nextCards = parts
    .flatMap(({ next }) => next)
    .sort((a, b) => b.card - a.card)
    .map(({ card, counts: { tally }, error }) => ({
      card: ALL_CARDS[card].code,
      equities: hands.map((_, seat) => oddsOfSeat(tally, seat, sum(tally)).equity),
      ...(error !== undefined && { error }),
    }));
  const isSampled = (error ?? nextCards[0]?.error) !== undefined;
  return {
    exact: error === undefined,
    deals: total / unit,
    hands,
    ...(isSampled && seed !== undefined && { seed }),
    ...(error !== undefined && { error }),
    ...(nextCards.length > 0 && { nextCards }),
  };
}
