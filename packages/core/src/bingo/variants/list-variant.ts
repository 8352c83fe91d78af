import { range } from "../../base/index.ts";
import { take } from "../../random/index.ts";
import { say } from "../../words/index.ts";
import { type BingoList, fingerprintOf, type ListExcerpt, type ListGrid, squaresToFill } from "./list.ts";
import { PATTERNS_75 } from "./patterns-75.ts";
import { PATTERNS_3X3, PATTERNS_4X4 } from "./small-patterns.ts";
import type { BingoRows, Layout, Variant } from "./variant.ts";

const EMOJI_ONLY =
  /^[\p{Extended_Pictographic}\p{Regional_Indicator}][\p{Extended_Pictographic}\p{Emoji_Component}]*$/u;

/** Whether a text is made of emoji and nothing else, so that it is shown as a picture. */
export function isEmoji(text: string): boolean {
  return EMOJI_ONLY.test(text) && !/[\d#*]/.test(text);
}

function patternsOn({ size, free }: ListGrid): Layout["patterns"] {
  if (size < 5) return size === 3 ? PATTERNS_3X3 : PATTERNS_4X4;
  // One is named after the letters, and the other after the free square.
  const leftOut = ["b-and-o", ...(free ? [] : ["hard-way"])];
  return Object.fromEntries(Object.entries(PATTERNS_75).filter(([name]) => !leftOut.includes(name)));
}

/** The cards of any list on a grid. */
export function listLayout({ size, free }: ListGrid): Layout {
  return {
    layoutName: { balls: 75, grid: { size, free } },
    adjective: `${size}×${size}`,
    grid: { rows: size, columns: size },
    letters: [],
    free: free ? 1 << ((size * size - 1) / 2) : 0,
    filledInRow: size,
    patterns: patternsOn({ size, free }),
    ownPatterns: true,
    usualStages: ["line"],
  };
}

/** The kind of bingo that a link knows of. An item whose text it lacks is named by its number. */
export function excerptVariant(excerpt: ListExcerpt): Variant {
  const { size, free, count, fingerprint, texts } = excerpt;
  const [all, filled] = [range(1, count), squaresToFill(excerpt)];
  const nameOf = (item: number): string => texts[item] ?? `#${item}`;
  return {
    ...listLayout(excerpt),
    kind: { balls: 75, excerpt },
    count,
    title: say({ code: "list-title", name: "", noun: "word" }),
    summary: say({ code: "list-summary", count, size }),
    itemNoun: "word",
    nameOf,
    faceOf: (item) => ({ text: nameOf(item) }),
    showsText: true,
    cluesOf: () => [],
    playsSongs: false,
    nicknames: [],
    board: [],
    noun: "card",
    heading: "Card",
    columns: [],
    colours: [],
    cardsPerStrip: 1,
    makeStrip(random) {
      const squares: BingoRows[number] = take(all.slice(), filled, random);
      if (free) squares.splice(filled / 2, 0, null);
      const rows: BingoRows = [];
      for (let start = 0; start < squares.length; start += size) rows.push(squares.slice(start, start + size));
      return [rows];
    },
    streams: { strip: "bingo/list/card", check: "bingo/list/check", word: fingerprint },
    playAlong: false,
    usualRoom: 30,
    forecast: "exact",
  };
}

function nounOf({ songs, items }: BingoList): Variant["itemNoun"] {
  if (songs) return "song";
  if (items.some(({ clues }) => clues)) return "clue";
  return items.every(({ text, picture }) => picture || isEmoji(text)) ? "picture" : "word";
}

/** The kind of bingo that a list makes. */
export function listVariant(list: BingoList): Variant {
  const { name, size, free, items } = list;
  const texts = ["", ...items.map(({ text }) => text)];
  const faces = items.map(({ text, picture }) => ({ text, ...(picture && { picture, hidesText: list.hideCaptions }) }));
  const itemNoun = nounOf(list);
  return {
    ...excerptVariant({ size, free, count: items.length, fingerprint: fingerprintOf(list), texts }),
    kind: { balls: 75, list },
    title: say({ code: "list-title", name, noun: itemNoun }),
    itemNoun,
    faceOf: (item) => faces[item - 1],
    cluesOf: (item) => items[item - 1].clues ?? [],
    playsSongs: list.songs,
  };
}
