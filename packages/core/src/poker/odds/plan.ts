import { choose } from "../../base/index.ts";
import { BOARD_SIZE, FLOP_SIZE, unseenCards } from "../index.ts";
import type { Table } from "./table.ts";

/**
 * When to count and not to sample. `quick` counts wherever that is quick. `released` does the same for ranges and
 * Omaha, but keeps the first release's rule for hold'em with only cards and `random`, so that its seeds answer alike.
 */
export type Counting = "always" | "quick" | "released";

/** A way to find odds, and roughly its milliseconds. These are worked out and never timed, so the choice repeats. */
export interface Step {
  method: "match-ups" | "sweep" | "visit" | "sample";
  ms: number;
}

/** How the odds of a table will be found, and those after each next card if they are wanted. */
export interface Plan {
  now: Step;
  next: Step | null;
}

/** The deals of a simulation, and of that for each next card. */
export const SAMPLE_SIZES = { now: 250_000, next: 20_000 } as const;
const QUICK_MS = 2000;
/** So few deals are always counted. That covers one unknown hand on any flop. */
const FEW_DEALS = 2_000_000;

/** By the cards to come: the choices of faces for them, and those that a pattern's flushes take on average. */
const DRAWS = [1, 13, 91, 455, 1820, 6175];
const FLUSH_DRAWS = [1, 5, 30, 300, 2000, 9000];

function product(factors: readonly number[]): number {
  return factors.reduce((all, factor) => all * factor, 1);
}

/** In how many ways the board and the hands can be completed, if there are no ranges. It is rounded past 2⁵³. */
function possibleDeals(table: Table, toCome: number): number {
  let left = unseenCards(table).length - (BOARD_SIZE - table.board.length - toCome);
  return product(
    [toCome, ...table.hands.map((hand) => table.holeSize - hand.length)].map((lacking) => {
      left -= lacking;
      return choose(left + lacking, lacking);
    }),
  );
}

function dealNs({ game, hands, holeSize }: Table): number {
  return hands.length * (game === "omaha" ? 60 * choose(holeSize, 2) : 25);
}

function matchUpsNs(table: Table, toCome: number): number {
  const isOmaha = table.game === "omaha";
  const unseen = unseenCards(table).length;
  const seats = table.hands.map(({ length }, seat) => {
    const lacking = table.holeSize - length;
    if (isOmaha)
      return { groups: choose(12 + lacking, lacking), holdings: choose(unseen, lacking), kinds: 2 ** lacking };
    const { pairs } = table.holdings[seat];
    const groups = new Set(pairs.map(({ cell }) => cell)).size;
    return { groups, holdings: pairs.length, kinds: Math.min(2.5, pairs.length / groups) };
  });
  const [matchUps, deals, kinds] = (["groups", "holdings", "kinds"] as const).map((key) =>
    product(seats.map((seat) => seat[key])),
  );
  const suits = toCome === BOARD_SIZE && table.dead.length === 0 ? 2 : 4;
  const patterns = Math.min(4 * deals, suits * kinds * matchUps);
  const matchUpNs = 2000 + DRAWS[toCome] * (isOmaha ? 30 : 2 * seats.length + 3);
  const patternNs = 300 + FLUSH_DRAWS[toCome] * (isOmaha ? 4 : 2) + 2 ** seats.length;
  return deals * (isOmaha ? 600 : 30 * seats.length) + matchUps * matchUpNs + patterns * patternNs;
}

/** The quickest way to count a table, when this many cards of its board are to come. */
function quickestCount(table: Table, toCome: number): Step {
  const steps: Step[] = [{ method: "match-ups", ms: matchUpsNs(table, toCome) / 1e6 }];
  if (table.holdings.length === 2 && toCome <= BOARD_SIZE - FLOP_SIZE) {
    const holdings = Math.min(1100, table.holdings[0].pairs.length + table.holdings[1].pairs.length);
    steps.push({ method: "sweep", ms: (choose(47, toCome) * (2000 + 60 * holdings)) / 1e6 });
  }
  const deals = possibleDeals(table, toCome);
  if (!table.ranges.some(Boolean) && deals <= FEW_DEALS)
    steps.push({ method: "visit", ms: (deals * dealNs(table)) / 1e6 });
  return steps.sort((a, b) => a.ms - b.ms)[0];
}

function sampling(table: Table, deals: number): Step {
  return { method: "sample", ms: (deals * (200 + dealNs(table) + 200 * table.ranges.filter(Boolean).length)) / 1e6 };
}

function countsNow(table: Table, counting: Counting, ms: number): boolean {
  const isHoldem = table.game === "holdem";
  if (counting === "always" || table.hands.every((hand) => hand.length === table.holeSize)) return true;
  if (!table.ranges.some(Boolean)) {
    if (possibleDeals(table, BOARD_SIZE - table.board.length) <= FEW_DEALS) return true;
    if (counting === "released" && isHoldem) return false;
  }
  return ms <= QUICK_MS || (isHoldem && table.hands.length === 2);
}

/** Whether the board is a flop or a turn, after which one card comes by itself. */
export function hasNextCard({ board }: Table): boolean {
  return board.length >= FLOP_SIZE && board.length < BOARD_SIZE;
}

/** Chooses how to find a table's odds. */
export function planOdds(table: Table, counting: Counting, wantsNextCards: boolean): Plan {
  const toCome = BOARD_SIZE - table.board.length;
  const count = quickestCount(table, toCome);
  const now = countsNow(table, counting, count.ms) ? count : sampling(table, SAMPLE_SIZES.now);
  if (!wantsNextCards || !hasNextCard(table)) return { now, next: null };

  const cards = unseenCards(table).length;
  const countOne = quickestCount(table, toCome - 1);
  const isCounted = counting === "always" || (now === count && cards * countOne.ms <= QUICK_MS);
  const { method, ms } = isCounted ? countOne : sampling(table, SAMPLE_SIZES.next);
  return { now, next: { method, ms: cards * ms } };
}
