import { checkWholeNumber, InputError, LIMITS, sum } from "../base/index.ts";

/** Coins and notes: how many there are of each denomination, such as `{ 25: 2, 10: 3 }`. */
export type Pieces = Record<number, number>;

/** The pieces of one denomination. */
export interface Pile {
  value: number;
  count: number;
}

/**
 * The piles that are not empty, largest denomination first.
 * @throws {@link InputError} if a denomination or a count is not allowed. A count may be `Infinity`.
 */
export function pilesOf(pieces: Readonly<Pieces>): Pile[] {
  const piles = Object.entries(pieces).map(([key, count]): Pile => {
    const value = Number(key);
    if (!/^[1-9]\d*$/.test(key) || !Number.isSafeInteger(value)) {
      throw new InputError({ code: "bad-denomination", typed: key }, "pieces");
    }
    const rule = { name: `The count of ${value}s`, min: 0, max: LIMITS.piecesOfOneDenomination, field: "pieces" };
    return { value, count: count === Number.POSITIVE_INFINITY ? count : checkWholeNumber(count, rule) };
  });
  return piles.filter((pile) => pile.count > 0).sort((a, b) => b.value - a.value);
}

/** The pieces that result from taking so many from each pile, with no zero counts. */
export function piecesFrom(piles: readonly Pile[], counts: readonly number[]): Pieces {
  return Object.fromEntries(piles.map(({ value }, place) => [value, counts[place]]).filter(([, count]) => count > 0));
}

/** What some pieces are worth. */
export function totalOf(pieces: Readonly<Pieces>): number {
  return sum(Object.entries(pieces).map(([value, count]) => Number(value) * count));
}

/** What is left of a stock when some of its pieces are taken out, with no zero counts. */
export function without(stock: Readonly<Pieces>, taken: Readonly<Pieces>): Pieces {
  const left = Object.entries(stock).map(([value, count]) => [value, count - (taken[Number(value)] ?? 0)] as const);
  return Object.fromEntries(left.filter(([, count]) => count > 0));
}
