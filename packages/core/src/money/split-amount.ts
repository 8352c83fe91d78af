import { checkWholeNumber, InputError, LIMITS, parseWholeNumber, type WholeNumberRule } from "../base/index.ts";
import { CURRENCIES, type CurrencyCode, parseCurrency } from "./currency.ts";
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

/**
 * Checks that a currency's coins can make an amount.
 * @throws {@link InputError}, with the nearest amounts that they can make, if not.
 */
export function checkPayable(cents: number, currency: CurrencyCode): number {
  const [smallest] = CURRENCIES[currency].coins;
  const odd = checkWholeNumber(cents, AMOUNT_IN_CENTS) % smallest;
  if (odd === 0) return cents;
  throw new InputError({ code: "coins-cannot-make", cents, currency, smallest, below: cents - odd }, "amount");
}

/**
 * Shares an amount as evenly as the currency's smallest coin allows. Odd coins go one each to the first shares.
 * @returns The shares in cents, which add up to the amount.
 * @throws `RangeError` if coins cannot make the amount.
 * @example
 * splitAmount(1000, 3, "CAD"); // [335, 335, 330]
 */
export function splitAmount(cents: number, ways: number, currency: CurrencyCode = "USD"): number[] {
  const code = parseCurrency(currency);
  const [smallest] = CURRENCIES[code].coins;
  const coins = checkPayable(cents, code) / smallest;
  const oddCoins = coins % checkWholeNumber(ways, WAYS);
  const each = (coins - oddCoins) / ways;
  return Array.from({ length: ways }, (_, place) => smallest * (place < oddCoins ? each + 1 : each));
}

/**
 * The shares of a typed prize among a typed number of winners.
 * @throws {@link InputError}, with `amount` or `ways` as its field.
 */
export function parseShares(amount: string, ways: string, currency: CurrencyCode): number[] {
  const winners = parseWholeNumber(ways, WAYS);
  return splitAmount(parseAmount(amount, currency), winners, currency);
}
