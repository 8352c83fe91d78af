import { TEXT_LENGTH } from "./limits.ts";
import { badInput } from "./refusal.ts";

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/**
 * A typed or pasted answer without the noise that nobody sees: byte-order marks, line ends, odd
 * spaces and full-width forms. Not for seeds and words, whose every character counts.
 */
export function tidy(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim();
}

/** The text of a square, a clue or a raffle's entry as it counts. Draws depend on it, so unlike `tidy` it never changes. */
export function tidyItem(text: string): string {
  return text
    .replace(/\p{Cs}/gu, "\ufffd")
    .normalize("NFC")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/**
 * Checks that a seed, word, title or name is text and within the limit.
 * @param name How a message begins, such as `A seed`.
 * @throws `InputError` if it is not.
 */
export function checkText(text: string, name: string, field?: string): string {
  if (typeof text !== "string") throw badInput({ code: "not-text", name, found: typeof text }, field);
  const limit = TEXT_LENGTH;
  // A character takes one or two code units, so only lengths in between need counting.
  if (text.length > limit && (text.length > 2 * limit || [...text].length > limit)) {
    throw badInput({ code: "text-too-long", name, limit }, field);
  }
  return text;
}
