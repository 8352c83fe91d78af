import { attempt, InputError, tidy } from "../../base/index.ts";
import { type Card, readCards } from "../deck/index.ts";
import { type Range, readRange } from "./parse-range.ts";

/** Whether a hand's text is just the word `random`. */
export function isRandom(text: string): boolean {
  return tidy(text).toLowerCase() === "random";
}

/**
 * Reads a hold'em hand that is cards or a range. Up to two cards are one hand however they are written, so `As,Ks` is
 * no list. More cards that make no range come back as cards, for the caller to count.
 * @throws {@link InputError} if it is neither.
 */
export function readCardsOrRange(text: string, field: string): Card[] | Range {
  const cards = attempt(() => readCards(text, field));
  if (cards.ok && cards.value.length <= 2) return cards.value;
  const range = attempt(() => readRange(text, field));
  if (range.ok) return range.value;
  if (cards.ok) return cards.value;
  throw cards.error.fact?.code === "playing-card-twice" ? cards.error : range.error;
}

/**
 * Reads a hand in a game that has no ranges.
 * @throws {@link InputError} if it is not cards, which says so if it is a range.
 */
export function readCardsButNoRange(text: string, field: string): Card[] {
  const cards = attempt(() => readCards(text, field));
  if (cards.ok) return cards.value;
  const isRange = cards.error.fact?.code !== "playing-card-twice" && attempt(() => readRange(text)).ok;
  throw isRange ? new InputError({ code: "range-in-omaha", typed: text }, field) : cards.error;
}
