import { createRandom, parseSeed } from "../random/index.ts";
import { CountHeadsGame } from "./count-heads-game.ts";
import type { CountHeadsOdds } from "./odds.ts";
import type { CountHeadsSettings } from "./settings.ts";

/** How many games of a lesson had each outcome, out of so many. */
export interface LessonTally extends CountHeadsOdds {
  games: number;
}

/**
 * Plays one more game of a lesson, and tells whether the first player won, the second, or neither.
 * Each has a stream of its own, so the tally is the same however the games are batched.
 * @param number Which game of the lesson, counted from 1.
 */
function simulateGame(seed: string, settings: CountHeadsSettings, number: number): keyof CountHeadsOdds {
  const random = createRandom(parseSeed(seed), { label: "count-heads/lesson", index: number });
  const game = new CountHeadsGame(settings, { random });
  const { winner } = game.play();
  if (winner === "tie") return "tie";
  return winner === game.getFirstPlayer() ? "first" : "second";
}

/**
 * Adds a game to a lesson's tallies, which have the latest last. Of the earlier ones it keeps the counts with at most
 * two leading digits (1 to 100, 110, 120, …), which is plenty for a logarithmic axis.
 */
export function addLessonGame(tallies: LessonTally[], seed: string, settings: CountHeadsSettings): void {
  const latest = tallies.at(-1) ?? { games: 0, first: 0, tie: 0, second: 0 };
  if (latest.games !== Number(latest.games.toPrecision(2))) tallies.pop();
  const outcome = simulateGame(seed, settings, latest.games + 1);
  tallies.push({ ...latest, games: latest.games + 1, [outcome]: latest[outcome] + 1 });
}
