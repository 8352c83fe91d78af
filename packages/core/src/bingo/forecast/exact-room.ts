import { choose, range, sum } from "../../base/index.ts";
import type { Shape } from "../variants/index.ts";
import { cardChances } from "./card-chances.ts";
import { type BingoForecast, lengthFrom } from "./game-length.ts";
import { type Pool, stridesOf } from "./pools.ts";

/** With this many winners to be expected, the chance of none is below e⁻⁴⁰, which a double cannot tell from 0 beside 1. */
const SURE_OF_A_WINNER = 40;

/** The chance that at least one of some cards wins, if each does so on its own with the given chance. */
function anyWins(cards: number, chance: number): number {
  if (cards === 0 || chance === 0) return 0;
  return chance >= 1 || cards * chance > SURE_OF_A_WINNER ? 1 : -Math.expm1(cards * Math.log1p(-chance));
}

/**
 * The exact forecast for a room of cards that are each made by themselves. Cards share one draw, so they do not win independently. They do once
 * it is known how many balls of each pool are out, so this sums over those counts.
 */
export function exactRoom(shapes: readonly Shape[], cards: number, pools: readonly Pool[]): BingoForecast {
  const callable = pools.map(({ callable }) => callable);
  const chances = cardChances(shapes, pools);
  const strides = stridesOf(callable.map((balls) => balls + 1));
  // Every pool has as many balls.
  const [{ balls }] = pools;
  const waysToCall = Float64Array.from(range(0, balls), (called) => choose(balls, called));
  // By call: the sets of balls, those in which a card has won, and those in which one given card has just won alone.
  const [all, won, wonAlone] = range(1, 3).map(() => new Float64Array(sum(callable) + 1));
  const called = new Int32Array(pools.length);

  /** A card's chance one ball earlier. Each ball that is out is as likely as any other to have been the latest. */
  function chanceBefore(place: number, calls: number): number {
    let total = 0;
    for (let pool = 0; pool < called.length; pool++) {
      if (called[pool] > 0) total += called[pool] * chances[place - strides[pool]];
    }
    return total / calls;
  }

  function add(place: number, calls: number, ways: number): void {
    const chance = chances[place];
    const rivalWins = anyWins(cards - 1, chance);
    all[calls] += ways;
    won[calls] += ways * (rivalWins + (1 - rivalWins) * chance);
    if (chance > 0 && rivalWins < 1) wonAlone[calls] += ways * (1 - rivalWins) * (chance - chanceBefore(place, calls));
  }

  function visit(pool: number, place: number, calls: number, ways: number): void {
    for (let count = 0; count <= callable[pool]; count++) {
      called[pool] = count;
      if (pool === called.length - 1) add(place + count, calls + count, ways * waysToCall[count]);
      else visit(pool + 1, place + count * strides[pool], calls + count, ways * waysToCall[count]);
    }
  }

  visit(0, 0, 0, 1);
  const perDraw = (ways: number, calls: number): number => ways / all[calls];
  const tieChance = cards === 1 ? 0 : Math.max(0, 1 - cards * sum(wonAlone.map(perDraw)));
  return { ...lengthFrom(won.map(perDraw), true), tieChance };
}
