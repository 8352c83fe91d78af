import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { checkCall, checkPictures, checkText, InputError, LIMITS, tidyItem } from "../../base/index.ts";

/** The grid of a list's cards. */
export interface ListGrid {
  /** The squares along one side. */
  size: 3 | 4 | 5;
  /** Whether the centre is free, which it can be on an odd size. */
  free: boolean;
}

/** What one square of a list can hold. */
export interface ListItem {
  /** What is on the card: a word, an answer, a song's title or a picture's caption. */
  readonly text: string;
  /** What is called in its place. One of them is chosen in each game. */
  readonly clues?: readonly string[];
  /** A PNG or JPEG image, as a `data:` address in base64. */
  readonly picture?: string;
}

/** A list as someone gives it: in any order, and perhaps with repeats. It is 5×5 with a free centre by default. */
export interface ListChoices extends Partial<ListGrid> {
  /** What the host calls it. No card depends on this. */
  name?: string;
  items: readonly (string | ListItem)[];
  /** Whether the items are songs, whose titles the room sees only when the host reveals them. */
  songs?: boolean;
  /** Whether pictures are shown without their captions. */
  hideCaptions?: boolean;
}

/** A list that was checked. It never changes. */
export interface BingoList extends Readonly<ListGrid> {
  readonly name: string;
  /** Item 1 comes first. */
  readonly items: readonly ListItem[];
  readonly songs: boolean;
  readonly hideCaptions: boolean;
}

/** As much of a list as fits a link: enough to make its cards and calls, and to name some of its items. */
export interface ListExcerpt extends ListGrid {
  count: number;
  fingerprint: string;
  /** By item number. */
  texts: Readonly<Record<number, string>>;
}

/** The sizes that a list's grid can have. */
export const LIST_SIZES: readonly ListGrid["size"][] = [3, 4, 5];

const checkedLists = new WeakSet<ListChoices>();

/** The order of UTF-8 bytes is that of code points, in which surrogate pairs come after every other unit. */
function byBytes(one: string, other: string): number {
  let place = 0;
  while (place < one.length && one[place] === other[place]) place++;
  return (one.codePointAt(place) ?? -1) - (other.codePointAt(place) ?? -1);
}

function checkItemText(typed: string): string {
  if (typeof typed !== "string") throw new InputError({ code: "not-a-list" }, "list");
  const [text, limit] = [tidyItem(typed), LIMITS.listItemLength];
  if (text.length <= limit || (text.length <= 2 * limit && [...text].length <= limit)) return text;
  throw new InputError({ code: "item-too-long", text, limit }, "list");
}

/** @throws {@link InputError} if a list has so many rows that it must not be read. */
export function checkRowCount(count: number): void {
  if (count > LIMITS.listRows) throw new InputError({ code: "too-many-rows", count, limit: LIMITS.listRows }, "list");
}

/**
 * The distinct items among some rows, in the order of their numbers.
 * @throws {@link InputError} if a text or a picture is wrong, or past a limit.
 */
export function distinctItems(rows: ListChoices["items"]): ListItem[] {
  if (!Array.isArray(rows)) throw new InputError({ code: "not-a-list" }, "list");
  const given: ListItem[] = rows.map((row) => (typeof row === "string" ? { text: row } : Object(row)));
  checkRowCount(given.reduce((count, { clues }) => count + (clues?.length || 1), 0));
  const found = new Map<string, { clues: Set<string>; picture?: string }>();
  for (const { text: typed, clues = [], picture } of given) {
    const text = checkItemText(typed);
    if (!Array.isArray(clues)) throw new InputError({ code: "not-a-list" }, "list");
    if (text === "" && picture) throw new InputError({ code: "caption-missing" }, "list");
    if (text === "") continue;
    const item = found.get(text) ?? { clues: new Set(), picture };
    if (picture && item.picture && picture !== item.picture)
      throw new InputError({ code: "caption-twice", text }, "list");
    for (const clue of clues.map(checkItemText)) if (clue !== "") item.clues.add(clue);
    found.set(text, { ...item, picture: item.picture ?? picture });
  }
  const [count, limit] = [found.size, LIMITS.listItems];
  if (count > limit) throw new InputError({ code: "too-many-items", count, limit }, "list");
  return [...found]
    .sort(([one], [other]) => byBytes(one, other))
    .map(([text, { clues, picture }]) => {
      if (clues.size === 1) clues.delete(text);
      const sorted = Object.freeze([...clues].sort(byBytes));
      return Object.freeze({ text, ...(clues.size > 0 && { clues: sorted }), ...(picture && { picture }) });
    });
}

/**
 * Checks a grid, and fills in what was left out.
 * @throws {@link InputError} for another size, or a free centre on an even one.
 */
export function checkGrid({ size = 5, free = size === 5 }: { size?: number; free?: boolean }): ListGrid {
  const known = LIST_SIZES.find((it) => it === size);
  if (!known) throw new InputError({ code: "no-such-size", sizes: LIST_SIZES, found: String(size) }, "size");
  if (typeof free !== "boolean") throw new InputError({ code: "not-a-switch", name: "free" }, "free");
  if (free && size % 2 === 0) throw new InputError({ code: "no-centre", size }, "free");
  return { size: known, free };
}

/** How many squares of a card hold an item. */
export function squaresToFill({ size, free }: ListGrid): number {
  return size * size - Number(free);
}

/** The pictures of a list, if there is one. */
export function picturesIn(list: Pick<BingoList, "items"> | undefined): string[] {
  return list?.items.flatMap(({ picture }) => picture ?? []) ?? [];
}

/**
 * A list with its items tidied and numbered as docs/draws.md describes: item 1 is `items[0]`.
 * @throws `RangeError` if it is too short for its grid, or past a limit.
 * @example
 * const list = bingoList({ items: ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl"], size: 3 });
 * bingoCard("FALL26", 1, { list }).rows[0].map((item) => list.items[item - 1].text);
 */
export function bingoList(choices: ListChoices): BingoList {
  if (checkedLists.has(choices)) return choices as BingoList;
  const items = Object.freeze(distinctItems(choices?.items));
  checkCall("bingoList", choices);
  const grid = checkGrid(choices);
  checkPictures(picturesIn({ items }), "list");
  const needed = squaresToFill(grid);
  if (items.length < needed)
    throw new InputError({ code: "list-too-short", ...grid, count: items.length, needed }, "list");
  const name = tidyItem(checkText(choices.name ?? "", "A list's name", "listName"));
  const list = Object.freeze({
    name,
    ...grid,
    songs: choices.songs === true,
    hideCaptions: choices.hideCaptions === true,
    items,
  });
  checkedLists.add(list);
  return list;
}

/** What a list's cards follow from, beside the set's code. */
export function fingerprintOf({ size, free, items }: BingoList): string {
  const lines = [`${size}${free ? "f" : ""}`, ...items.map(({ text }) => text)];
  return bytesToHex(sha256(utf8ToBytes(lines.join("\n"))));
}
