import { createRandom, parseSeed, sealOf } from "../../random/index.ts";
import { BingoSet } from "./bingo-set.ts";
import type { BallsOption } from "./bingo-token.ts";

/** What, beside the seed, fixes the order of the balls. */
export interface CallOptions extends BallsOption {
  /** The lucky word, if the room chose one. */
  word?: string;
}

/** The caller's set that a seed gives, in every front end. */
export function seededBingoSet(seed: string, options: CallOptions = {}): BingoSet {
  return new BingoSet(createRandom(parseSeed(seed), { label: "bingo/calls", word: options.word }), options);
}

/**
 * A seed's seal and the whole order of its balls, as `fairdraw bingo calls --json` prints them.
 * @throws `RangeError` for a bad seed, word or count of balls.
 */
export function bingoCalls(seed: string, options: CallOptions = {}): { seal: string; calls: number[] } {
  const tokens = seededBingoSet(seed, options).remainingItems();
  return { seal: sealOf(seed), calls: tokens.map((token) => token.number) };
}
