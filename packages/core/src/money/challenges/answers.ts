import { range, sum } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { BAG_COINS, type CoinCounts, MoneyBag } from "../index.ts";
import type { Challenge } from "./challenges.ts";

/** How wide each of {@link BAG_COINS} is beside a quarter. Drawings keep to it, since a dime is known by being small. */
export const COIN_WIDTHS: readonly number[] = [1, 0.74, 0.87, 0.79];

/** Each is worth the same as fewer coins. Coins that hold none of these are the fewest for their amount. */
const SWAPS: readonly CoinCounts[] = [
  [0, 0, 0, 5],
  [0, 0, 2, 0],
  [0, 2, 1, 0],
  [0, 3, 0, 0],
];

function bagOf(counts: CoinCounts): MoneyBag {
  return new MoneyBag(...counts, () => {});
}

function named(counts: CoinCounts): { count: number; name: string; plural: string }[] {
  return BAG_COINS.map(({ name, plural }, coin) => ({ count: counts[coin], name, plural })).filter(
    ({ count }) => count > 0,
  );
}

/** Some coins, by name. */
export function describeCoins(counts: CoinCounts): Fact {
  return { code: "challenge-coins", coins: named(counts) };
}

/** The answer in the fewest coins: what a money bag keeps once it has paid the price, if there is one. */
export function answerTo({ cents, sale }: Challenge): CoinCounts {
  return bagOf([0, 0, 0, sale?.paid ?? cents])
    .subtract(sale?.price ?? 0)
    .getCounts();
}

/** How to count out the answer: from the largest coin or, as a clerk does, up from the price and the smallest. */
export function countingOf(challenge: Challenge): Fact {
  const coins = answerTo(challenge).flatMap((count, coin) => range(1, count).map(() => BAG_COINS[coin].cents));
  const from = challenge.sale?.price ?? 0;
  if (challenge.sale) coins.reverse();
  return { code: "challenge-counting", from, totals: coins.map((_, place) => from + sum(coins.slice(0, place + 1))) };
}

/** The answer, for a pupil who asks for it. */
export function solutionOf(challenge: Challenge): Fact {
  return { code: "challenge-answer", ...challenge, coins: named(answerTo(challenge)) };
}

/** Marks some coins. Any that come to the amount are right, but level 2 wants the fewest. */
export function markAnswer(challenge: Challenge, counts: CoinCounts): { isRight: boolean; news: Fact } {
  const { level, cents, sale } = challenge;
  const [given, best] = [bagOf(counts), bagOf(answerTo(challenge))];
  const made = given.getValue();
  const wrong = (news: Fact): ReturnType<typeof markAnswer> => ({ isRight: false, news });

  if (made === 0) return wrong({ code: "challenge-no-coins" });
  if (made === sale?.price) return wrong({ code: "challenge-gave-price", ...sale });
  if (made === sale?.paid) return wrong({ code: "challenge-gave-all", ...sale });
  const order = given.compare(best);
  if (order !== 0) {
    return wrong({ code: order > 0 ? "challenge-over" : "challenge-short", made, by: Math.abs(made - cents) });
  }
  const swap = level === 2 && SWAPS.find((least) => least.every((count, coin) => counts[coin] >= count));
  if (swap) return wrong({ code: "challenge-not-fewest", made, used: sum(counts), swap: named(swap) });
  return { isRight: true, news: { code: "challenge-right", ...challenge, coins: named(counts), used: sum(counts) } };
}
