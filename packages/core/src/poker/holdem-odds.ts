import { createRandom, freshSeed, parseSeed, type Random } from "../random/index.ts";
import { countBoards } from "./count-boards.ts";
import type { Card } from "./deck/index.ts";
import { checkHoldemCards, type HoldemHand, holdemCards } from "./holdem-cards.ts";
import { HOLE_SIZE, type KnownCards } from "./known-cards.ts";
import { type HandOdds, oddsOfSeat, type Tally } from "./tally.ts";
import { countDeals, possibleDeals, sampleDeals } from "./unknown-hands.ts";

/** What else is known at a hold'em table, and where a simulation gets its chance. */
export interface HoldemOptions {
  /** Up to five shared cards. */
  board?: readonly Card[];
  /** Cards that were seen and cannot come. */
  dead?: readonly Card[];
  /** Makes a simulation repeatable. Without it, and without `random`, a fresh seed is made. */
  seed?: string;
  /** Used instead of a seed. `createRandom(seed)` gives what that seed would. */
  random?: Random;
}

/** The chances at a hold'em table, as `fairdraw poker odds --json` prints them. */
export interface HoldemOdds {
  /** Whether every possible deal was counted. */
  exact: boolean;
  /** How many deals were counted or sampled. */
  deals: number;
  hands: HandOdds[];
  /** If sampled: the seed that repeats the result, unless a `Random` was given. */
  seed?: string;
  /** If sampled: each equity, and each share of wins or ties, is this near the truth at least 19 times in 20. */
  error?: number;
}

/** With unknown hands, up to this many deals are visited one by one. That covers one unknown hand on any flop. */
const MOST_DEALS_VISITED = 2_000_000;
const DEALS_SAMPLED = 250_000;
/** A share of the pot lies between 0 and 1, so its standard deviation is at most a half. 95% is 1.96 of those. */
const MARGIN_OF_ONE_DEAL = 0.98;

function summarise(known: KnownCards, tally: Tally, deals: number, exact: boolean): HoldemOdds {
  return { exact, deals, hands: known.hands.map((_, seat) => oddsOfSeat(tally, seat, deals)) };
}

/**
 * As {@link holdemOdds}, for a table that is still being laid out: whatever a hand lacks is dealt at random.
 * @throws {@link InputError} if one deck could not deal it.
 */
export function findOdds(known: KnownCards, { seed, random }: Pick<HoldemOptions, "seed" | "random"> = {}): HoldemOdds {
  checkHoldemCards(known);
  const givenSeed = seed === undefined ? undefined : parseSeed(seed);
  const deals = possibleDeals(known);
  if (known.hands.every((hand) => hand.length === HOLE_SIZE)) return summarise(known, countBoards(known), deals, true);
  if (deals <= MOST_DEALS_VISITED) return summarise(known, countDeals(known), deals, true);

  const seedUsed = random ? undefined : (givenSeed ?? freshSeed());
  const tally = sampleDeals(known, DEALS_SAMPLED, random ?? createRandom(seedUsed));
  return {
    ...summarise(known, tally, DEALS_SAMPLED, false),
    ...(seedUsed !== undefined && { seed: seedUsed }),
    error: MARGIN_OF_ONE_DEAL / Math.sqrt(DEALS_SAMPLED),
  };
}

/**
 * Each hand's chances in Texas hold'em. They are exact whenever all hands are known. With `"random"` hands they are
 * exact up to two million possible deals, and beyond that come from 250,000 deals made at random.
 * @param hands From 2 to 10.
 * @throws `RangeError` for any other count, a hand without two cards, a card that is there twice or too short a deck.
 * @example
 * holdemOdds([parseCards("AsKs"), parseCards("QhQd")]).hands[0].wins; // 787966
 */
export function holdemOdds(hands: readonly HoldemHand[], options: HoldemOptions = {}): HoldemOdds {
  return findOdds(holdemCards(hands, options), options);
}
