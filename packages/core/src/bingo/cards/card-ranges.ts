import {
  checkText,
  checkWholeNumber,
  InputError,
  LIMITS,
  parseWholeNumber,
  range,
  sum,
  tidy,
  type WholeNumberRule,
} from "../../base/index.ts";
import { CARD_NUMBER } from "./card-set.ts";

/** A run of numbers, with both ends included. */
export type CardRange = readonly [first: number, last: number];

/** How many cards can be in play, forecast or listed. */
export const CARD_COUNT: WholeNumberRule = {
  name: "The number of cards",
  min: 1,
  max: LIMITS.cardsAtOnce,
  field: "count",
};

const IN_A_RANGE: WholeNumberRule = { ...CARD_NUMBER, name: "Each number in a list of cards", field: "cards" };

function parseRange(text: string): CardRange {
  const ends = text.split("-");
  if (ends.length > 2) throw new InputError({ code: "not-a-range", typed: text }, "cards");
  const [first, last = first] = ends.map((end) => parseWholeNumber(end, IN_A_RANGE));
  if (first > last) throw new InputError({ code: "range-runs-backward", typed: text }, "cards");
  return [first, last];
}

/** How many numbers some ranges hold. */
export function countInRanges(ranges: readonly CardRange[]): number {
  return sum(ranges.map(([first, last]) => last - first + 1));
}

/**
 * Reads a list such as `1-200, 250, 301 to 320`. It may be empty.
 * @returns Ascending ranges that neither overlap nor touch.
 * @throws {@link InputError} if it is unclear, or lists over 100,000 cards.
 */
export function parseCardRanges(text: string): CardRange[] {
  const list = tidy(checkText(text, "A list of cards", "cards")).replace(/ ?(?:[-–—]|\.\.+|to) ?/gi, "-");
  // In 1-2,500 the comma may end a range or mark thousands. In 100,200 and 1-50,101-150 it can only do the first.
  const unclear = /(?<![\d])[1-9]\d?,\d{3}(?![\d-])|\d,0\d\d/.exec(list);
  if (unclear) throw new InputError({ code: "unclear-comma-in-cards", typed: unclear[0] }, "cards");
  const ranges = mergeRanges((list.match(/[^ ,;]+/g) ?? []).map(parseRange));
  checkCardsInPlay(countInRanges(ranges));
  return ranges;
}

/** The same numbers, as ascending ranges that neither overlap nor touch. */
export function mergeRanges(ranges: readonly CardRange[]): CardRange[] {
  const merged: [number, number][] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

/** The numbers of some ranges that lie outside another. */
export function withoutRange(ranges: readonly CardRange[], [from, to]: CardRange): CardRange[] {
  const parts = ranges.flatMap(([first, last]): CardRange[] => [
    [first, Math.min(last, from - 1)],
    [Math.max(first, to + 1), last],
  ]);
  return parts.filter(([first, last]) => first <= last);
}

/** @throws {@link InputError} if that many cards cannot be in play at once. */
export function checkCardsInPlay(count: number): void {
  const limit = LIMITS.cardsAtOnce;
  if (count > limit) throw new InputError({ code: "too-many-in-play", limit, count }, "cards");
}

/** Ranges as {@link parseCardRanges} reads them. */
export function formatCardRanges(ranges: readonly CardRange[]): string {
  return ranges.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join(", ");
}

/** Every number in some ranges. */
export function numbersInRanges(ranges: readonly CardRange[]): number[] {
  return ranges.flatMap(([first, last]) => range(first, last));
}

/**
 * The numbers of `count` cards in a row.
 * @throws {@link InputError} if there are too many, or they run past the set's last card.
 */
export function cardRun(from: number, count: number): CardRange {
  checkWholeNumber(from, { ...CARD_NUMBER, name: "The first card's number", field: "from" });
  const last = from + checkWholeNumber(count, CARD_COUNT) - 1;
  if (last <= LIMITS.cardNumber) return [from, last];
  throw new InputError({ code: "past-the-last-card", limit: LIMITS.cardNumber, last }, "count");
}
