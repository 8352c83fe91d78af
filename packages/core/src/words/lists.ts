import { countOf, formatChance, formatCount, listInWords, quote } from "./phrases.ts";

const MOST_NAMED = 8;

function named(texts: readonly string[]): string {
  const more = texts.length > MOST_NAMED ? [`${formatCount(texts.length - MOST_NAMED)} more`] : [];
  return listInWords([...texts.slice(0, MOST_NAMED).map(quote), ...more]);
}

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 100_000) / 10} MB`;
}

/** Bingo with words, clues, pictures and songs, and the look of an evening. */
export const LISTS = {
  "list-title": (it: { name: string; noun: string }): string =>
    it.name || `${it.noun[0].toUpperCase()}${it.noun.slice(1)} bingo`,
  "list-summary": (it: { count: number; size: number }): string =>
    `${countOf(it.count, "item")} on ${it.size}×${it.size} cards`,
  "song-number": (it: { call: number }): string => `Song ${it.call}`,

  "not-a-list": "A list has items, each of which is a text or { text, clues }.",
  "list-and-balls": "A list takes the place of the balls. Give one or the other.",
  "no-such-size": (it: { sizes: readonly number[]; found: string }): string =>
    `A list's grid has a size of ${listInWords(it.sizes, "or")}, not ${quote(it.found)}.`,
  "no-centre": (it: { size: number }): string => `A ${it.size}×${it.size} card has no centre square to leave free.`,
  "list-too-short": (it: { size: number; free: boolean; count: number; needed: number }): string =>
    `A ${it.size}×${it.size} card${it.free ? " with a free centre" : ""} needs ${it.needed} different items, and the list has ${it.count}. ` +
    `Add ${it.needed - it.count} more${it.size > 3 && it.count >= 8 ? ", or choose a smaller grid" : ""}.`,
  "too-many-rows": (it: { count: number; limit: number }): string =>
    `A list can have ${formatCount(it.limit)} rows, not ${formatCount(it.count)}.`,
  "too-many-items": (it: { count: number; limit: number }): string =>
    `A list can have ${formatCount(it.limit)} different squares, not ${formatCount(it.count)}.`,
  "item-too-long": (it: { text: string; limit: number }): string =>
    `${quote(it.text)} is too long. A square or a clue can have ${it.limit} characters.`,
  "list-text-too-long": (it: { rows: number; length: number }): string =>
    `That is too much text for a list, which can have ${formatCount(it.rows)} rows of ${it.length} characters.`,
  "too-many-columns": (it: { line: number; count: number; text: string }): string =>
    `Row ${it.line}, which starts ${quote(it.text)}, has ${it.count} columns. A list has one, or two: the call and the square.`,

  "caption-missing": "Every picture needs a caption, even if the cards do not show it.",
  "caption-twice": (it: { text: string }): string =>
    `Two pictures have the caption ${quote(it.text)}. Give each its own.`,
  "not-a-picture": "A picture must be a PNG or JPEG image, as a data: address in base64.",
  "pictures-too-large": (it: { bytes: number; limit: number }): string =>
    `An evening's pictures can take ${megabytes(it.limit)}, and these take ${megabytes(it.bytes)}. Leave some out.`,
  "image-too-large": (it: { name: string; bytes: number; pixels: number }): string =>
    `${quote(it.name)} is too large. An image can have ${megabytes(it.bytes)} and ${it.pixels / 1e6} megapixels.`,
  "not-a-colour": (it: { typed: string }): string => `A colour is written like #1f6f50, not ${quote(it.typed)}.`,

  "duplicates-dropped": (it: { texts: string[] }): string =>
    `${named(it.texts)} ${it.texts.length === 1 ? "is" : "are"} in the list more than once, and will be used once.`,
  "differ-in-case": (it: { texts: string[] }): string =>
    `${named(it.texts)} differ only in capitals. They count as different items, though they sound alike.`,
  "clue-fits-several": (it: { clues: string[] }): string =>
    `${it.clues.length === 1 ? "The clue" : "Each of the clues"} ${named(it.clues)} leads to more than one square, so players cannot tell which is meant.`,
  "items-without-clues": (it: { texts: string[] }): string =>
    `${named(it.texts)} ${it.texts.length === 1 ? "has no second column, and is called as it stands" : "have no second column, and are called as they stand"}.`,
  "heading-kept": (it: { text: string }): string =>
    `The row ${quote(it.text)} may be a heading, but is read as an item, as is any row above it.`,
  "columns-left-out": (it: { texts: string[] }): string =>
    `The ${it.texts.length === 1 ? "column" : "columns"} ${named(it.texts)} ${it.texts.length === 1 ? "is" : "are"} left out.`,
  "commas-kept": (it: { texts: string[] }): string =>
    `Most rows have one column, so ${named(it.texts)} ${it.texts.length === 1 ? "is read as one item" : "are read as one item each"}.`,
  "most-games-tie": (it: { title: string; cards: number; chance: number; everyCard: boolean }): string =>
    it.everyCard
      ? `Playing for ${quote(it.title)}, every card will tie, in 100% of games: all cards hold the same items. Add more items.`
      : `Playing for ${quote(it.title)} with ${countOf(it.cards, "card")}, ${formatChance(it.chance, 0)} of games end in a tie. Add more items.`,
  "cards-alike": (it: { repeats: number; cards: number; ids: string[] }): string =>
    `${formatCount(it.repeats)} of the ${countOf(it.cards, "card")} ${it.repeats === 1 ? "is" : "are"} the same as another, such as ${listInWords(it.ids)}. Add more items.`,

  "list-has": (it: { what: "bullets" | "numbers" | "one-line" | "heading" }): string =>
    ({
      bullets: "Every line starts with a bullet.",
      numbers: "The lines are numbered.",
      "one-line": "The whole list is on one line.",
      heading: "The first line looks like a heading.",
    })[it.what],
  "list-cure": (it: { what: "bullets" | "numbers" | "one-line" | "heading"; count: number }): string =>
    ({
      bullets: "Remove the bullets",
      numbers: "Remove the numbers",
      "one-line": `Split it into ${countOf(it.count, "item")}`,
      heading: "Remove the heading",
    })[it.what],

  "list-file-too-large": (it: { limit: number }): string => `A list's file can have ${megabytes(it.limit)}.`,
  "list-not-text": "This is not a text file. Save the list as CSV or plain text, or paste it.",
  "list-garbled": "Some letters of this file cannot be read. Save it as UTF-8.",
  "list-quotes-unpaired": (it: { line: number }): string =>
    `A quotation mark is opened and never closed, by line ${it.line}.`,
  "list-file-damaged": "This is not a list that Fairdraw saved, or it is damaged.",
  "list-file-too-new": "This list was saved by a newer Fairdraw. Update this one to open it.",
  "no-such-list": (it: { typed: string; names: string[] }): string =>
    `There is no ready-made list ${quote(it.typed)}. Choose ${listInWords(it.names, "or")}.`,
  "cards-too-long-for-link": "These cards have too much text for one link. Give the player fewer.",

  "no-such-item": (it: { typed: string }): string => `${quote(it.typed)} is not in the list.`,
  "item-unclear": (it: { typed: string; texts: string[] }): string =>
    `${quote(it.typed)} could be ${listInWords(it.texts.map(quote), "or")}. Type it with its capitals.`,
  "nothing-to-reveal": "No answer is hidden.",
  "list-cards-may-be-out": (it: { set: string }): string =>
    `Cards of set ${it.set} may be out already. Any change to the items or the grid would stop them working.`,
  "list-cards-are-out": (it: { set: string }): string =>
    `Cards of set ${it.set} were made from the list as it was, and would stop working. Undo the change, or go on with a copy that has new cards.`,
};
