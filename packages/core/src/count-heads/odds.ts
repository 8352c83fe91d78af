import { checkCall, headsAgainst } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { type CountHeadsSettings, checkSettings, tossesPerRound } from "./settings.ts";

/** The chances that the player who goes first wins, that the game is tied, and that the other wins. */
export interface CountHeadsOdds {
  first: number;
  tie: number;
  second: number;
}

/** One player's part in a game so far. */
export interface Standing {
  heads: number;
  tossed: number;
}

const NOT_STARTED: Standing = { heads: 0, tossed: 0 };

/**
 * The exact odds from any point of a game. A tail for the second player helps the first as much as a
 * head of their own, so the tosses to come are one run of fair tosses, held against a mark.
 */
export function oddsFrom(settings: CountHeadsSettings, first: Standing, second: Standing): CountHeadsOdds {
  const firstToCome = tossesPerRound(settings) * Math.ceil(settings.rounds / 2) - first.tossed;
  const secondToCome = tossesPerRound(settings) * Math.floor(settings.rounds / 2) - second.tossed;
  const lead = first.heads - second.heads;
  const { more, equal, fewer } = headsAgainst(firstToCome + secondToCome, secondToCome - lead);
  return { first: more, tie: equal, second: fewer };
}

/**
 * The exact odds of a game before it starts, as `fairdraw heads odds` gives them.
 * @throws `RangeError` if a setting is not allowed.
 */
export function countHeadsOdds(settings: CountHeadsSettings): CountHeadsOdds {
  checkCall("countHeadsOdds", settings);
  return oddsFrom(checkSettings(settings), NOT_STARTED, NOT_STARTED);
}

/** The warning that an odd number of rounds deserves, or `null` if both players get as many turns. */
export function oddRoundsWarning(settings: CountHeadsSettings): Fact | null {
  return settings.rounds % 2 === 0 ? null : { code: "heads-odd-rounds", ...countHeadsOdds(settings) };
}

/** How fair a game some settings make. */
export function outlookOf(settings: CountHeadsSettings): Fact {
  const tosses = tossesPerRound(settings);
  return oddRoundsWarning(settings) ?? { code: "heads-even-game", tosses, ...countHeadsOdds(settings) };
}
