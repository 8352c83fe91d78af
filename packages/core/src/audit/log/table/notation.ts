import { attempt, InputError, tidy } from "../../../base/index.ts";
import { BALLS_75, parseBall } from "../../../bingo/variants/index.ts";
import { ALL_CARDS, parseCards } from "../../../poker/deck/index.ts";
import { printable } from "../../../words/index.ts";

/** How a log writes what was drawn: `7`, `B-7`, `7h`, `heads`, a wheel's `00` beside `0`, or three digits as `047`. */
export type Notation = "number" | "call" | "card" | "word" | "pocket" | "digit";

/** What was drawn: a number, a card's number from 0, a word in lower case, or `00`. */
export type Value = number | string;

const DIGITS = /^\d{1,9}$/;
/** `7.0`, and `7.000000e+00` as NumPy saves it. `1.000` may be a thousand, and so is left out. */
const FLOAT = /^\+?\d+(\.(0|00|0{4,})|(\.\d+)?e\+?\d+)?$/i;
/** What programs and spreadsheets put around values: `[1, 2]`, `'07`, `="07"`. */
const WRAPPING = /[[\](){}"'=]/g;
/** The end of `3 12 13 + 7`, `3 12 13 (7)` or `3 12 13 PB 7`. */
const MARKED_BONUS = /(?<=\d)[ ,;]*(?:\+|\(|\b(?:pb|mb|bonus|zz|sz)\b)[ :]*\d[\d ,)]*$/i;
/** Dice, as in `2+5` and `2 + 5 = 7`. */
const ADDED = /^(\d+(?: ?\+ ?\d+)+)(?: ?= ?\d+)?$/;
const GAPS = /[ ,;|/、]+|(?<=\d)[-–—](?=\w)/;
const MOST_CACHED = 2_000;
/** A longer cell would keep the whole chunk that it was cut from in memory. */
const LONGEST_CACHED = 12;
/** The names of a coin's two sides, by language. */
const COINS = [
  ...["heads head h/tails tail t", "kopf k/zahl z", "pile/face", "cara/cruz coroa sello", "testa/croce", "kop/munt"],
  ...["орёл орел/решка", "表/裏", "正面 正/反面 反"],
].map((coin) => coin.split("/").map((side) => side.split(" ")));

/** The names of each side of the coin that all these words belong to, if there is one. */
export function coinOf(words: readonly Value[]): string[][] | undefined {
  if (words.length === 0) return undefined;
  return COINS.find((sides) => words.every((word) => sides.some((names) => names.includes(String(word)))));
}

function wordsOf(cell: string): string[] {
  return tidy(cell)
    .replace(ADDED, (_, dice: string) => dice.replaceAll("+", " "))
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

/** One outcome as someone wrote it, such as `Dark red`, `07` or `00`. */
export function outcomeOf(text: string): Value {
  const word = tidy(text.replace(WRAPPING, ""))
    .replace(/[.:!\p{VS}]{1,3}$/u, "")
    .normalize()
    .toLowerCase();
  return word !== "00" && /^\d{1,9}([.,]00?)?$/.test(word) ? Number.parseInt(word, 10) : word;
}

/** Two words are one label, unless they are letters or a coin's sides. `HHT` is three tosses. */
function readWords(cell: string): Value[] {
  if (cell === "+" || cell === "-") return [cell];
  return cell.split(/[,;|/+、]/).flatMap((part) => {
    const words = tidy(part).split(" ").map(outcomeOf);
    const isList = words.length > 2 || words.every((word) => /^(.|[ht]+)$/u.test(String(word)) || coinOf([word]));
    const labels = (isList ? words : [outcomeOf(part)]).filter((word) => word !== "" && word !== "-");
    return labels.flatMap((word) => (/^[ht]+$/.test(String(word)) ? [...String(word)] : [word]));
  });
}

/** Remembers what short cells say. A log has the same few over and over, and its first rows are looked at many times. */
function cached<Read>(read: (cell: string) => Read): (cell: string) => Read {
  const known = new Map<string, Read>();
  return (cell) => {
    if (cell.length > LONGEST_CACHED) return read(cell);
    if (known.size >= MOST_CACHED) known.clear();
    if (!known.has(cell)) known.set(cell, read(cell));
    return known.get(cell) as Read;
  };
}

const READERS = {
  number: readNumbers,
  word: cached(readWords),
  digit: (cell: string): Value[] => readNumbers([...cell].join(" ")),
  pocket: (cell: string): Value[] => wordsOf(cell).map((word) => (word === "00" ? word : readNumbers(word)[0])),
  call: cached((cell) => wordsOf(cell).map((word) => parseBall(word, BALLS_75))),
  card: cached((cell) => parseCards(cell).map((card) => card.number)),
};

/**
 * The balls or cards in a cell, without a bonus ball that is marked as one.
 * @throws {@link InputError} if anything else is in it.
 */
export function readCell(cell: string, notation: Notation): readonly Value[] {
  return READERS[notation](cell);
}

/** What a cell holds, if it holds only balls or cards. */
export const guessCell: (cell: string) => { notation: Notation; values: readonly number[] } | undefined = cached(
  (cell) => {
    for (const notation of ["number", "call", "card"] as const) {
      const read = attempt(() => READERS[notation](cell));
      if (read.ok) return read.value.length > 0 ? { notation, values: read.value } : undefined;
    }
    return undefined;
  },
);

/** A ball or a card as a report shows it. */
export function formatValue(value: Value, notation: Notation): string {
  if (typeof value === "string") return printable(value).slice(0, 40);
  if (notation === "card") return ALL_CARDS[value].code;
  return notation === "call" ? BALLS_75.nameOf(value) : String(value);
}
