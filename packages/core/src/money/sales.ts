import { attempt, InputError, LIMITS, parseWholeNumber, tidy } from "../base/index.ts";
import type { CurrencyCode } from "./currency.ts";
import { parseAmount } from "./parse-amount.ts";

/**
 * Reads an amount from a field that may be left empty.
 * @throws {@link InputError}, with that field.
 */
export function amountOrNull(text: string, currency: CurrencyCode, field: string): number | null {
  if (tidy(text) === "") return null;
  const amount = attempt(() => parseAmount(text, currency));
  if (amount.ok) return amount.value;
  throw amount.error.at(field);
}

/**
 * Reads how many were sold from a field that may be left empty.
 * @throws {@link InputError}, with that field.
 */
export function countOrNull(text: string, field: string): number | null {
  return tidy(text) === "" ? null : parseWholeNumber(text, { name: "A count", min: 0, max: LIMITS.tickets, field });
}

/**
 * What some things of one price come to.
 * @throws {@link InputError} if that is over the limit.
 */
export function salesOf(count: number, price: number, currency: CurrencyCode, field: string): number {
  if (count * price <= LIMITS.amount) return count * price;
  throw new InputError({ code: "sales-over-limit", cents: LIMITS.amount, currency }, field);
}
