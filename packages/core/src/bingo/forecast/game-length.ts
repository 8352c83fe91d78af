import { sum } from "../../base/index.ts";

/** How many calls something takes. */
export interface GameLength {
  /** Whether every possible draw and card was counted. */
  exact: boolean;
  meanCalls: number;
  /** The chance that it is over by call 0, 1, 2 and so on, up to the last ball. */
  wonBy: number[];
}

/** How a game for one pattern will go, as `fairdraw bingo forecast --json` prints it. */
export interface BingoForecast extends GameLength {
  /** The chance that two or more cards win on the same ball. */
  tieChance: number;
  /** If simulated: how many games were played. */
  games?: number;
  /** If simulated: the seed that repeats the result. */
  seed?: string;
  /** If simulated: each chance is this near the truth at least 19 times in 20. */
  error?: number;
  /** If simulated: `meanCalls` is this near the truth about 19 times in 20. */
  meanError?: number;
}

/** The length that has these chances, rid of the rounding that could make one fall or pass 1. */
export function lengthFrom(chances: ArrayLike<number>, exact: boolean): GameLength {
  let highest = 0;
  const wonBy = Array.from(chances, (chance, call) => {
    highest = call === chances.length - 1 ? 1 : Math.min(1, Math.max(highest, chance));
    return highest;
  });
  return { exact, meanCalls: sum(wonBy.map((chance) => 1 - chance)), wonBy };
}

/** The chance of ending on just call 0, 1, 2 and so on. */
export function endsOn({ wonBy }: GameLength): number[] {
  return wonBy.map((chance, call) => chance - (wonBy[call - 1] ?? 0));
}

/** The first call by which that share of games is over. */
export function callByWhich({ wonBy }: GameLength, share: number): number {
  // A chance of just a half may be computed a hair below it.
  return wonBy.findIndex((chance) => chance >= share - 1e-12);
}

/** The first and last call worth showing: at most one game in 1,000 ends before them, and one after. */
export function likelyCalls(length: GameLength): [first: number, last: number] {
  return [callByWhich(length, 0.001), callByWhich(length, 0.999)];
}

/** The length of some games played one after another. */
export function totalLength(games: readonly GameLength[]): GameLength {
  let total = new Float64Array([1]);
  for (const chances of games.map(endsOn)) {
    const next = new Float64Array(total.length + chances.length - 1);
    for (const [calls, chance] of chances.entries()) {
      for (let before = 0; before < total.length; before++) next[before + calls] += total[before] * chance;
    }
    total = next;
  }
  for (let call = 1; call < total.length; call++) total[call] += total[call - 1];
  return lengthFrom(
    total,
    games.every((game) => game.exact),
  );
}

/** The minutes that some calls take, at a pace in seconds a call. */
export function minutesOf(calls: number, pace: number): number {
  return (calls * pace) / 60;
}
