import { createRandom, parseSeed } from "../random/index.ts";
import { CountHeadsGame } from "./count-heads-game.ts";
import type { CountHeadsOdds } from "./odds.ts";
import type { CountHeadsSettings } from "./settings.ts";

/**
 * Plays one more game of a lesson, and tells whether the first player won, the second, or neither.
 * Each has a stream of its own, so the tally is the same however the games are batched.
 * @param number Which game of the lesson, counted from 1.
 */
export function simulateGame(seed: string, settings: CountHeadsSettings, number: number): keyof CountHeadsOdds {
  const random = createRandom(parseSeed(seed), { label: "count-heads/lesson", index: number });
  const game = new CountHeadsGame(settings, { random });
  const { winner } = game.play();
  if (winner === "tie") return "tie";
  return winner === game.getFirstPlayer() ? "first" : "second";
}
