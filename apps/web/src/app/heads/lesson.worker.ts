import { type CountHeadsOdds, type CountHeadsSettings, simulateGame } from "@fairdraw/core/count-heads";
import { serveJob } from "@/browser/serve-job.ts";

/** How many games had each outcome, out of so many. */
export interface Tally extends CountHeadsOdds {
  games: number;
}

/** A request for more games. */
export interface MoreGames {
  seed: string;
  settings: CountHeadsSettings;
  /** The tallies so far, with the latest last. */
  tallies: Tally[];
  count: number;
}

/** Keeps the counts with at most two leading digits (1 to 100, 110, 120, …), which is plenty for a logarithmic axis. */
function isKept({ games }: Tally): boolean {
  return games === Number(games.toPrecision(2));
}

serveJob<MoreGames, Tally[]>(function* ({ seed, settings, tallies, count }) {
  let latest = tallies.at(-1) ?? { games: 0, first: 0, tie: 0, second: 0 };
  for (let done = 1; done <= count; done++) {
    if (!isKept(latest)) tallies.pop();
    const outcome = simulateGame(seed, settings, latest.games + 1);
    latest = { ...latest, games: latest.games + 1, [outcome]: latest[outcome] + 1 };
    tallies.push(latest);
    yield { done, total: count, soFar: tallies };
  }
  return tallies;
});
