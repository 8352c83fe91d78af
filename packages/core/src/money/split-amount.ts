import {
  checkCall,
  checkText,
  checkWholeNumber,
  InputError,
  LIMITS,
  parseWholeNumber,
  sum,
  tidy,
  type WholeNumberRule,
} from "../base/index.ts";
import { gcd } from "./change-search.ts";
import { type CurrencyCode, denominationsOf, parseCurrency } from "./currency.ts";
import { checkOwnPieces } from "./own-pieces.ts";
import { parseAmount } from "./parse-amount.ts";

/** The amounts that Fairdraw works with. */
export const AMOUNT_IN_CENTS: WholeNumberRule = {
  name: "An amount in cents",
  min: 0,
  max: LIMITS.amount,
  field: "amount",
};

/** How many winners can share a prize: at most one for each card in play. */
const WAYS: WholeNumberRule = { name: "The number of shares", min: 1, max: LIMITS.cardsAtOnce, field: "ways" };
/** A proportion has up to nine digits and four decimals, so it is exact as a whole number of ten-thousandths. */
const PROPORTION = /^\d{1,9}(\.\d{1,4})?$/;
const TEN_THOUSANDTHS = 10_000;
const SEPARATOR = / ?[,;:/] ?| /g;

/** What every amount in cash is a multiple of: the smallest coin, or the minor unit if no pieces are known. */
export function smallestCoinOf(currency: CurrencyCode, own: readonly number[] = []): number {
  return denominationsOf(currency, own).reduce(gcd, 0) || 1;
}

/**
 * Checks that a currency's coins can make an amount.
 * @throws {@link InputError}, with the nearest amounts that they can make, if not.
 */
export function checkPayable(cents: number, currency: CurrencyCode, own: readonly number[] = []): number {
  const smallest = smallestCoinOf(currency, own);
  const odd = checkWholeNumber(cents, AMOUNT_IN_CENTS) % smallest;
  if (odd === 0) return cents;
  throw new InputError({ code: "coins-cannot-make", cents, currency, smallest, below: cents - odd }, "amount");
}

function weightOf(share: number | string, place: number): number {
  if (PROPORTION.test(String(share))) return Math.round(Number(share) * TEN_THOUSANDTHS);
  throw new InputError({ code: "bad-proportion", typed: String(share), place: place + 1 }, "shares");
}

function inProportion(coins: number, shares: readonly number[]): number[] {
  checkWholeNumber(shares.length, { ...WAYS, field: "shares" });
  const weights = shares.map((share, place) => BigInt(weightOf(share, place)));
  const whole = weights.reduce((total, weight) => total + weight);
  if (whole === 0n) throw new InputError({ code: "no-proportions" }, "shares");
  const parts = weights.map((weight) => BigInt(coins) * weight);
  const counts = parts.map((part) => Number(part / whole));
  // The sort is stable, so of equal remainders the first listed comes first.
  const byRemainder = [...parts.keys()].sort((a, b) => Number((parts[b] % whole) - (parts[a] % whole)));
  for (const place of byRemainder.slice(0, coins - sum(counts))) counts[place]++;
  return counts;
}

function evenly(coins: number, ways: number): number[] {
  const oddCoins = coins % checkWholeNumber(ways, WAYS);
  const each = (coins - oddCoins) / ways;
  return Array.from({ length: ways }, (_, place) => (place < oddCoins ? each + 1 : each));
}

/**
 * Shares an amount. Each share is rounded down to the currency's smallest coin, and the coins left over go one each to
 * the largest remainders, the first listed among equals.
 * @param ways A number of equal shares, or the proportions of unequal ones, with up to four decimals.
 * @param denominations Pieces besides those that Fairdraw knows of the currency, in minor units.
 * @returns The shares in minor units, which add up to the amount.
 * @throws `RangeError` if coins cannot make the amount, a proportion is negative, or all are 0.
 * @example
 * splitAmount(1000, 3, "CAD"); // [335, 335, 330]
 * splitAmount(10000, [1, 2, 4]); // [1429, 2857, 5714]
 */
export function splitAmount(
  cents: number,
  ways: number | readonly number[],
  currency: CurrencyCode = "USD",
  denominations: readonly number[] = [],
): number[] {
  checkCall("splitAmount", cents, ways, currency, denominations);
  const code = parseCurrency(currency);
  const smallest = smallestCoinOf(code, checkOwnPieces(denominations, code, "denominations"));
  const coins = checkPayable(cents, code, denominations) / smallest;
  const counts = Array.isArray(ways) ? inProportion(coins, ways) : evenly(coins, ways as number);
  return counts.map((count) => smallest * count);
}

/** Reads `50,30,20`, `1:2:4` or `50% 30% 20%`. */
function parseProportions(text: string): number[] {
  const typed = tidy(checkText(text, "A list of shares", "shares")).replaceAll(" %", "%");
  // With two kinds of separator, one may be a decimal comma or a fraction's stroke.
  const separators = new Set(typed.match(SEPARATOR)?.map((separator) => separator.trim()));
  const shares = typed.split(SEPARATOR);
  const percentages = shares.filter((share) => share.endsWith("%")).length;
  if (typed === "" || separators.size > 1 || (percentages > 0 && percentages < shares.length)) {
    throw new InputError({ code: "not-proportions", typed }, "shares");
  }
  const weights = shares.map((share, place) => weightOf(share.replace(/%$/, ""), place));
  const percent = sum(weights) / TEN_THOUSANDTHS;
  if (percentages > 0 && percent !== 100) throw new InputError({ code: "percentages-not-whole", percent }, "shares");
  return weights.map((weight) => weight / TEN_THOUSANDTHS);
}

/** A prize to share, as typed: among a number of `ways` or, if they are given, by `shares`. */
export interface TypedSplit {
  amount: string;
  ways?: string;
  shares?: string;
}

/**
 * The shares of a typed prize.
 * @throws {@link InputError}, with a key of {@link TypedSplit} as its field.
 */
export function parseShares(typed: TypedSplit, currency: CurrencyCode, own: readonly number[] = []): number[] {
  const ways = typed.shares === undefined ? parseWholeNumber(typed.ways ?? "", WAYS) : parseProportions(typed.shares);
  return splitAmount(parseAmount(typed.amount, currency), ways, currency, own);
}
