import { InputError, tidy } from "../base/index.ts";
import type { Card } from "./deck/index.ts";
import { rankOf } from "./rank-hand.ts";

/** In `holdem` a player uses any five of their own cards and the board's. In `omaha` it is exactly two and three. */
export type PokerGame = "holdem" | "omaha";

/** How many cards an Omaha player holds. */
export const OMAHA_SIZES = { min: 4, max: 5 } as const;

/**
 * Reads the name of a game, in any letter case. With none it is hold'em.
 * @throws {@link InputError} for any other name.
 */
export function parseGame(text: string = "holdem"): PokerGame {
  const name = tidy(String(text)).toLowerCase().replace(/['’ ]/g, "");
  if (name === "holdem" || name === "omaha") return name;
  throw new InputError({ code: "not-holdem-or-omaha", typed: String(text) }, "game");
}

/** Every way to choose some of a list, each in the list's order. */
export function choices<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, place) => choices(items.slice(place + 1), count - 1).map((rest) => [item, ...rest]));
}

/** The cards from which a player's best five are taken. In Omaha they are those five. */
export function playableCards(game: PokerGame, hand: readonly Card[], board: readonly Card[]): Card[] {
  // The board comes first, so that a player's own card plays only where it does better.
  if (game === "holdem") return [...board, ...hand];
  const pairs = choices(hand, 2);
  const fives = choices(board, 3).flatMap((three) => pairs.map((two) => [...three, ...two]));
  const ranks = fives.map(rankOf);
  return fives[ranks.indexOf(Math.min(...ranks))];
}
