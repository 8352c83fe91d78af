import { sum } from "../../base/index.ts";
import { countOf, formatCount, listInWords } from "../../words/index.ts";
import { CURRENCIES, type CurrencyCode, formatAmount, type Pieces, pilesOf } from "../index.ts";

/** A denomination as it stands on the piece: `25¢`, `50p`, `$5`. */
export function formatDenomination(cents: number, currency: CurrencyCode): string {
  if (cents < 100) return `${cents}${CURRENCIES[currency].centSigns[0]}`;
  return formatAmount(cents, currency).replace(/\.00$/, "");
}

/** Pieces in a line, largest first, such as `2 × 25¢, 3 × 10¢`. It can be typed back. */
export function formatPieces(pieces: Readonly<Pieces>, currency: CurrencyCode): string {
  const piles = pilesOf(pieces).map(
    ({ value, count }) => `${formatCount(count)} × ${formatDenomination(value, currency)}`,
  );
  return piles.join(", ") || "nothing";
}

/** How many pieces there are, such as `5 pieces`. */
export function countPieces(pieces: Readonly<Pieces>): string {
  return countOf(sum(Object.values(pieces)), "piece");
}

/** The amounts on either side of one that cannot be made. `above` is `null` if the box holds too little. */
export interface Nearest {
  below: number;
  above: number | null;
}

/** Why a box cannot make an amount, and what it can make instead. */
export function describeNearest(amount: number, { below, above }: Nearest, currency: CurrencyCode): string {
  const show = (cents: number): string => formatAmount(cents, currency);
  if (above === null) return `The box cannot make ${show(amount)}: it holds only ${show(below)}.`;
  const nearest = below === 0 ? `is ${show(above)}` : `are ${listInWords([show(below), show(above)])}`;
  return `The box cannot make exactly ${show(amount)}. The nearest that it can make ${nearest}.`;
}

/** Whether a box is over or short, in a sentence. */
export function describeDifference(difference: number, currency: CurrencyCode): string {
  if (difference === 0) return "The box is exactly right.";
  return `The box is ${difference < 0 ? "short: " : "over: +"}${formatAmount(difference, currency)}.`;
}
