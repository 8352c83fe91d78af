import { formatCount, listInWords, quote } from "./phrases.ts";

const MOST_NAMED = 5;

function nameOf(character: string): string {
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return /\p{C}/u.test(character) ? code : `"${character}" (${code})`;
}

/** Orders for printed cards. */
export const PRINT = {
  "no-such-print-choice": (it: { name: string; choices: readonly (string | number)[]; typed: string }): string =>
    `${it.name} must be ${listInWords(it.choices, "or")}, not ${quote(it.typed)}.`,
  "printing-needs-a-set": "Cards come from a set. Give the set's code.",
  "too-many-to-print": (it: { limit: number; total: number }): string =>
    `One PDF holds at most ${formatCount(it.limit)} cards, not ${formatCount(it.total)}. Print them in parts, each from a later number.`,
  "too-long-for-host-page":
    "This evening is too long for a QR code. Shorten its title or prizes, or leave the host's page out.",
  "not-in-the-font": ({ name, lacking }: { name: string; lacking: readonly string[] }): string => {
    const others = lacking.length - MOST_NAMED;
    const named = listInWords([...lacking.slice(0, MOST_NAMED).map(nameOf), ...(others > 0 ? [`${others} more`] : [])]);
    return `${name} has ${named}, which the cards' font cannot print. Use Latin, Greek or Cyrillic letters.`;
  },
};
