import { formatCount, listInWords, quote } from "./phrases.ts";

const MOST_NAMED = 5;
const MOST_MISFITS = 12;

function nameOf(character: string): string {
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return /^\p{C}/u.test(character) ? code : `"${character}" (${code})`;
}

function someOf(all: readonly string[], name: (one: string) => string, most: number = MOST_NAMED): string {
  const others = all.length - most;
  return listInWords([...all.slice(0, most).map(name), ...(others > 0 ? [`${others} more`] : [])]);
}

/** Orders for printed cards. */
export const PRINT = {
  "no-such-print-choice": (it: { name: string; choices: readonly (string | number)[]; typed: string }): string =>
    `${it.name} must be ${listInWords(it.choices, "or")}, not ${quote(it.typed)}.`,
  "printing-needs-a-set": "Cards come from a set. Give the set's code.",
  "too-many-to-print": (it: { limit: number; total: number }): string =>
    `One PDF holds at most ${formatCount(it.limit)} cards, not ${formatCount(it.total)}. Print them in parts, each from a later number.`,
  "too-many-for-the-browser": (it: { limit: number; total: number }): string =>
    `The browser prints at most ${formatCount(it.limit)} pages at a time, not ${formatCount(it.total)}. Print them in parts.`,
  "too-long-for-host-page":
    "This evening is too long for a QR code, so the host's page has none. To set it up on another device, open its record there.",
  "not-in-the-font": ({ name, lacking }: { name: string; lacking: readonly string[] }): string =>
    `${name} has ${someOf(lacking, nameOf)}, which the cards' font cannot print. Print from the site, where the browser sets any script: "fairdraw web" serves it.`,
  "printed-as-question-marks": ({ lacking }: { lacking: readonly string[] }): string =>
    `The font has no ${someOf(lacking, nameOf)}, so question marks are printed instead. The site prints any script: "fairdraw web" serves it.`,
  "certificate-too-early": "A certificate gives the seed, so it can be printed only once the raffle is ended.",
  "prize-left-out": ({ cause }: { cause: string }): string => `${cause} Here that prize is left off the page.`,
  "not-on-this-device": ({ name, lacking }: { name: string; lacking: readonly string[] }): string =>
    `${name} has ${someOf(lacking, nameOf)}, for which this device has no font. Install one, or print from another device.`,
  "picture-damaged": ({ caption }: { caption: string | null }): string =>
    `${caption === null ? "The logo" : `The picture for ${quote(caption)}`} is damaged, and cannot be printed. Remove it, or choose its file again.`,
  "items-do-not-fit": (it: {
    split: readonly string[];
    tiny: readonly string[];
    floor: number;
    perPage: number | null;
  }): string =>
    [
      ...(it.split.length > 0
        ? [`A word has to be split over lines in ${someOf(it.split, quote, MOST_MISFITS)}.`]
        : []),
      ...(it.tiny.length > 0 ? [`The print is under ${it.floor} pt for ${someOf(it.tiny, quote, MOST_MISFITS)}.`] : []),
      it.perPage === null
        ? "Use shorter texts, a smaller grid or fewer cards on a page."
        : `Use shorter texts, or print ${it.perPage} on a page, where everything fits.`,
    ].join(" "),
};
