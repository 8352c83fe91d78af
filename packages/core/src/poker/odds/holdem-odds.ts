import { checkCall } from "../../base/index.ts";
import { createRandom, freshSeed, parseSeed, type Random, randomFor } from "../../random/index.ts";
import { type Card, type Cards, cardsOf } from "../deck/index.ts";
import { planOdds } from "./plan.ts";
import { type HoldemOdds, summarise } from "./summary.ts";
import { type HoldemHand, type Table, tableOf } from "./table.ts";
import { finish, WHOLE, workOut } from "./work.ts";

/** What else is known at a table, what is wanted, and where a simulation gets its chance. */
export interface HoldemOptions {
  /** Up to five shared cards. */
  board?: readonly Card[];
  /** Cards that were seen and cannot come. */
  dead?: readonly Card[];
  /** Makes a simulation repeatable. Without it, and without `random`, a fresh seed is made. */
  seed?: string;
  /** Used instead of a seed. `createRandom(seed)` gives what that seed would. */
  random?: Random;
  /** Counts every deal, however long that takes. */
  exact?: boolean;
  /** Adds each player's equity with each starting hand. */
  startingHands?: boolean;
  /** Hears how much is done, from 0 to 1, as long work goes on. To cancel, throw from it. */
  onProgress?: (done: number) => void;
}

/** The odds of a table that has been checked, found on this thread. */
export function findOdds(table: Table, options: Omit<HoldemOptions, "board" | "dead"> = {}): HoldemOdds {
  const { random, exact, startingHands, onProgress } = options;
  const givenSeed = options.seed === undefined ? undefined : parseSeed(options.seed);
  const seed = random ? undefined : (givenSeed ?? freshSeed());
  const plan = planOdds(table, exact ? "always" : "released", false);
  const steps = workOut(table, plan, WHOLE, () => random ?? createRandom(seed));
  return summarise(table, [finish(steps, onProgress)], { seed, startingHands });
}

function oddsIn(
  game: Table["game"],
  hands: readonly Cards[],
  options: Omit<HoldemOptions, "board" | "dead"> & { board?: Cards; dead?: Cards },
): HoldemOdds {
  const [board, dead] = [cardsOf(options.board ?? [], "board"), cardsOf(options.dead ?? [], "dead")];
  const random = options.random ? randomFor(`${game}Odds(hands, options)`, options.random) : undefined;
  return findOdds(tableOf(hands, { game, board, dead }), { ...options, random });
}

/**
 * Each hand's chances in Texas hold'em. With a range among the hands they are exact for two players, and for more
 * wherever that is quick. With only cards and `"random"` they are exact if all hands are known, or up to two million
 * possible deals. Otherwise they come from 250,000 deals made at random, unless `exact` is set.
 * @param hands From 2 to 10.
 * @throws `RangeError` for any other count, a hand that is neither two cards nor a range, a card that is there twice,
 * ranges that cannot be dealt together, or too short a deck.
 * @example
 * holdemOdds([parseCards("AsKs"), parseCards("QhQd")]).hands[0].wins; // 787966
 * holdemOdds(["QQ+", "random"], { board: parseCards("2c 7d Th") }).exact; // true
 */
export function holdemOdds(
  hands: readonly (HoldemHand | Cards)[],
  options: Omit<HoldemOptions, "board" | "dead"> & { board?: Cards; dead?: Cards } = {},
): HoldemOdds {
  checkCall("holdemOdds", hands, options);
  return oddsIn("holdem", hands, options);
}

/**
 * As {@link holdemOdds}, for Omaha. The odds are exact if all hands are known, and otherwise wherever that is quick.
 * @param hands All of four cards or all of five, or `"random"`. There are no ranges.
 * @example
 * omahaOdds(["AsAhKsQd", "9c8c7d6d"], { board: parseCards("2s 7s Tc") }).hands[0].wins; // 522
 */
export function omahaOdds(
  hands: readonly (HoldemHand | Cards)[],
  options: Omit<HoldemOptions, "board" | "dead"> & { board?: Cards; dead?: Cards } = {},
): HoldemOdds {
  checkCall("omahaOdds", hands, options);
  return oddsIn("omaha", hands, options);
}
