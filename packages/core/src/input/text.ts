import { InputError } from "./input-error.ts";
import { LIMITS } from "./limits.ts";

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 40;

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

/** Text that is safe on one line of a terminal: control characters are spelled out, as in `\u001b`. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Someone's input as a message repeats it: printable, short and in quotes. */
export function quote(text: string): string {
  const shown = printable(text.slice(0, 2 * LONGEST_QUOTE + 1));
  const start = [...shown].slice(0, LONGEST_QUOTE).join("");
  return `"${start}${start.length < shown.length ? "…" : ""}"`;
}

/** A whole number with commas between thousands. Unlike `Intl`, it adds nothing to a command's start-up. */
export function formatCount(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count with its noun, as in `1 card` and `2 cards`. */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** Items as a sentence lists them: `a, b and c`. */
export function listInWords(items: readonly (string | number)[], conjunction: string = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/**
 * Checks that a seed, word, title or name is text and within the limit.
 * @param name How a message begins, such as `A seed`.
 * @throws {@link InputError} if it is not.
 */
export function checkText(text: string, name: string, field?: string): string {
  if (typeof text !== "string") throw new InputError(`${name} must be text, not ${typeof text}.`, field);
  const limit = LIMITS.textLength;
  // A character takes one or two code units, so only lengths in between need counting.
  if (text.length > limit && (text.length > 2 * limit || [...text].length > limit)) {
    throw new InputError(`${name} can have at most ${formatCount(limit)} characters. Use a shorter one.`, field);
  }
  return text;
}
