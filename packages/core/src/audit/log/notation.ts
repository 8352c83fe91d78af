import { attempt, InputError, tidy } from "../../base/index.ts";
import { BALLS_75, parseBall } from "../../bingo/variants/index.ts";
import { ALL_CARDS, parseCards } from "../../poker/deck/index.ts";

/** How a log writes what was drawn: `7`, `B-7` or `7h`. */
export type Notation = "number" | "call" | "card";

const DIGITS = /^\d{1,9}$/;
/** `7.0`, and `7.000000e+00` as NumPy saves it. `1.000` may be a thousand, and so is left out. */
const FLOAT = /^\+?\d+(\.(0|00|0{4,})|(\.\d+)?e\+?\d+)?$/i;
/** What programs and spreadsheets put around values: `[1, 2]`, `'07`, `="07"`. */
const WRAPPING = /[[\](){}"'=]/g;
/** The end of `3 12 13 + 7`, `3 12 13 (7)` or `3 12 13 PB 7`. */
const MARKED_BONUS = /(?<=\d)[ ,;]*(?:\+|\(|\b(?:pb|mb|bonus|zz|sz)\b)[ :]*\d[\d ,)]*$/i;
const GAPS = /[ ,;|/、]+|(?<=\d)[-–—](?=\w)/;
const MOST_CACHED = 1_000;

function wordsOf(cell: string): string[] {
  return tidy(cell)
    .replace(MARKED_BONUS, "")
    .replace(WRAPPING, " ")
    .replace(/ [-–—] /g, " ")
    .replace(/\b([bingo]) ?[-–]? ?(?=\d)/gi, "$1")
    .split(GAPS)
    .filter((word) => word !== "");
}

function readNumbers(cell: string): number[] {
  if (DIGITS.test(cell)) return [Number(cell)];
  // Spreadsheets may add decimals, with a point or a comma.
  return wordsOf(cell.replace(/^(\d+),0+$/, "$1")).map((word) => {
    const value = FLOAT.test(word) ? Number(word) : Number.NaN;
    if (DIGITS.test(String(value))) return value;
    throw new InputError({ code: "row-not-a-number", typed: cell.length < 8 ? cell : word });
  });
}

/** Remembers what short cells say. A log has the same few over and over. */
function cached(read: (cell: string) => number[]): (cell: string) => number[] {
  const known = new Map<string, number[]>();
  return (cell) => {
    const values = known.get(cell) ?? read(cell);
    if (known.size < MOST_CACHED && cell.length < 13) known.set(cell, values);
    return values;
  };
}

const READERS: Record<Notation, (cell: string) => number[]> = {
  number: readNumbers,
  call: cached((cell) => wordsOf(cell).map((word) => parseBall(word, BALLS_75))),
  card: cached((cell) => parseCards(cell).map((card) => card.number)),
};

/**
 * The balls or cards in a cell, without a bonus ball that is marked as one. A card is its number, from 0.
 * @throws {@link InputError} if anything else is in it.
 */
export function readCell(cell: string, notation: Notation): readonly number[] {
  return READERS[notation](cell);
}

/** What a cell holds, if it holds only balls or cards. */
export function guessCell(cell: string): { notation: Notation; values: readonly number[] } | undefined {
  for (const notation of ["number", "call", "card"] as const) {
    const read = attempt(() => readCell(cell, notation));
    if (read.ok) return read.value.length > 0 ? { notation, values: read.value } : undefined;
  }
  return undefined;
}

/** A ball or a card as a report shows it. */
export function formatValue(value: number, notation: Notation): string {
  if (notation === "card") return ALL_CARDS[value].code;
  return notation === "call" ? BALLS_75.nameOf(value) : String(value);
}
