import { attempt, range, sum } from "../../../base/index.ts";
import { AUDIT_LIMITS } from "../../index.ts";
import { isComment, MARKS, type Separator, splitCells } from "./cells.ts";
import { readDate } from "./dates.ts";
import { cellsOfRecord, isRecord } from "./json.ts";
import type { Line } from "./lines.ts";
import { coinOf, guessCell, type Notation, readCell } from "./notation.ts";

/** One column of the first rows of a log. */
export interface Column {
  /** From 0. */
  index: number;
  /** Empty without a header. */
  heading: string;
  /** What most of its cells hold: a date, one ball, several, or anything else. */
  kind: "date" | "ball" | "list" | "other";
  /** The cells that are not empty. */
  cells: string[];
  /** All the balls in them. */
  numbers: number[];
}

/** The first rows of a log, cut into cells. */
export interface Table {
  separator: Separator | "json";
  /** Cuts any row of the log. */
  split: (text: string) => string[];
  notation: Notation;
  columns: Column[];
  /** The rows above the first draw. The last is the header, if there is one. */
  preamble: Line[];
  hasHeader: boolean;
  /** The cells of the rows below those. */
  rows: string[][];
}

/** Enough rows to tell which separator suits. */
const ROWS_TRIED = 60;
/** Room for the longest draw and what stands beside it. A wider row is refused later, and must not take long here. */
const MOST_COLUMNS = AUDIT_LIMITS.items + 100;
/** More different calls or cards than so many are drawn, and are not the names of machines or rooms. */
const MOST_NAMES = 20;
const RUN_TOGETHER = /^\s*(\d{20,}|[\p{L}\p{S}\p{VS}]{20,})\s*$/u;

/** How often each value comes. */
export function countsOf<Item>(values: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The value that comes most often. */
export function commonest<Item>(values: readonly Item[]): Item | undefined {
  return [...countsOf(values)].sort(([, a], [, b]) => b - a)[0]?.[0];
}

type Cell = { text: string; isDate: boolean; notation?: Notation; values?: readonly number[]; balls: number };
type Kinds = readonly Column["kind"][];

const ballsIn = (row: readonly Cell[]): number => sum(row.map((cell) => cell.balls));

/** What the cells hold. Where numbers are scarce, words that come again and again count as outcomes. */
function examine(lines: readonly Line[], split: Table["split"]): Cell[][] {
  const all = lines.map(({ text: line }) => {
    const cut = attempt(() => split(line));
    return (cut.ok ? cut.value.slice(0, MOST_COLUMNS) : [line]).map((text): Cell => {
      const isDate = !isComment(line) && readDate(text) !== undefined;
      const guess = isDate || isComment(line) ? undefined : guessCell(text);
      return { text, isDate, ...guess, balls: guess?.values.length ?? 0 };
    });
  });
  const numbered = all.filter(ballsIn).length;
  if (2 * numbered > lines.filter(({ text }) => !isComment(text)).length) return all;
  const words = all.map((row, i) => row.map((cell) => (isComment(lines[i].text) ? [] : readCell(cell.text, "word"))));
  const counts = countsOf(words.flat(2));
  const worded = all.map((row, i) =>
    row.map((cell, j): Cell => {
      const areOutcomes = words[i][j].every((word) => coinOf([word]) || (counts.get(word) ?? 0) > 1);
      const balls = areOutcomes && !cell.isDate && !/^\d/.test(cell.text) ? words[i][j].length : 0;
      return { ...cell, notation: balls > 0 ? "word" : undefined, balls };
    }),
  );
  return sum(worded.map(ballsIn)) > 2 * sum(all.map(ballsIn)) ? worded : all;
}

function kindOf(cells: readonly Cell[], notation: Notation): Column["kind"] {
  const share = (holds: (cell: Cell) => boolean): number => cells.filter(holds).length / cells.length;
  // A draw such as 1-2-13 looks like a date too, but not on most rows.
  if (share((cell) => cell.isDate) > 0.6) return "date";
  if (!(share((cell) => cell.notation === notation || cell.isDate) >= 0.5)) return "other";
  return share((cell) => cell.balls > 1 || cell.isDate) > 0.5 ? "list" : "ball";
}

/** Such as `Draw,1,2,3`, or the `,0,1,2` that pandas writes: no number where the rows have one, then a count. */
function isNumberedHeader(row: readonly Cell[], kinds: Kinds): boolean {
  const first = row.findIndex((cell) => /\d/.test(cell.text));
  const start = Number(row[first]?.text);
  const numbers = row.filter((cell) => cell.balls > 0);
  const mayStart = start === 0 || (start === 1 && row[0].text !== "");
  const isCount = numbers.length > 1 && mayStart && numbers.every((cell, i) => cell.text === String(start + i));
  return (
    isCount &&
    (/^(name|student|player|group|team)$/i.test(row[0].text) || kinds.slice(0, first).some((kind) => kind !== "other"))
  );
}

/** Whether a row is meant as a draw, even a faulty one, and so is no title or header. */
function isDraw(row: readonly Cell[], kinds: Kinds, notation: Notation): boolean {
  if (row.length > 1 && row.some((cell, i) => cell.isDate && kinds[i] === "date")) return true;
  const drawn = row.filter((cell, i) => cell.text !== "" && (kinds[i] === "ball" || kinds[i] === "list"));
  if (notation === "word") return 2 * drawn.filter((cell) => cell.balls > 0).length > drawn.length;
  const words = drawn.flatMap((cell) => (cell.notation ? [cell.text] : cell.text.split(/[ ,;]+/)));
  const readable = words.filter((word) => guessCell(word)?.notation === notation);
  // Headings such as "Ball 1" are half numbers.
  const isTitle = row[0]?.balls === 0 && !row[0].isDate && kinds[0] !== "other" && readable.length < 3;
  return readable.length > words.length / 2 && !isTitle && !isNumberedHeader(row, kinds);
}

/** How the draws are written. A lone call or card may be a name, such as that of machine B2, but names are few. */
function notationOf(body: readonly Cell[][]): Notation {
  const all = body.flat();
  const cellsIn = (notation: Notation): Cell[] => all.filter((cell) => cell.notation === notation);
  const numbers = ballsIn(cellsIn("number"));
  const isDrawn = (cells: readonly Cell[]): boolean => {
    const names = new Set(cells.map((cell) => cell.text)).size;
    // Sa for Saturday and d6 for a die read as cards too.
    const isLabel = cells[0]?.notation === "card" && names < Math.min(4, cells.length / 2) && ballsIn(cells) <= numbers;
    return (2 * ballsIn(cells) > numbers && !isLabel) || (cells.length > 0.9 * body.length && names > MOST_NAMES);
  };
  return (["card", "call", "word"] as const).find((other) => isDrawn(cellsIn(other))) ?? "number";
}

/** A row that is partly like the draws, right below a full row of headings, is a bad row and not a second header. */
function withoutSlips(above: Cell[][], body: readonly Cell[][], width: number): Cell[][] {
  const isUsual = ({ text }: Cell, i: number): boolean => text !== "" && body.some((row) => row[i]?.text === text);
  const isSlip = (row: Cell[]): boolean =>
    width > 1 && row.length === width && (ballsIn(row) === 1 || (!ballsIn(row) && row.some(isUsual)));
  const last = above.findLastIndex((row) => !isSlip(row));
  const isFull = above[last]?.length === width && above[last].every((cell) => cell.text !== "" && !cell.balls);
  return isFull ? above.slice(0, last + 1) : above;
}

/** The header among the rows above the first draw, and where the draws start. */
function findHeader(top: Cell[][], width: number, isPlain: boolean): { headings?: string[]; start: number } {
  const at = top.findLastIndex((row, i) => {
    if (row.filter((cell) => cell.text !== "").length <= width / 2) return false;
    // Words are too easily taken for headings, unless they stand right above the draws.
    if (i < top.length - 1) return !isPlain && row.length >= width && width > 2;
    return isPlain ? row.length === width : row.length >= width - 1 && row.length > 1;
  });
  if (at < 0) return { start: top.length };
  const headings = top[at].map((cell) => cell.text);
  const numbers = headings.filter((text) => /^\d{1,3}$/.test(text)).map(Number);
  const isGarbledDraw = numbers.length > 1 && numbers.some((number, i) => number > 1 && number !== numbers[i - 1] + 1);
  // Rows below the header are bad rows, not titles. So is a garbled draw in its place, unless it is a line of words.
  return isGarbledDraw ? { start: isPlain ? top.length : at } : { headings, start: at + 1 };
}

function tabulate(lines: readonly Line[], separator: Table["separator"], keys?: string[]): Table & { merit: number } {
  const split = (text: string): string[] => {
    if (separator !== "json") return splitCells(text, separator);
    const record = cellsOfRecord(text);
    return (keys ?? []).map((key) => record.get(key) ?? "");
  };
  const all = examine(lines, split);
  const counts = all.map(ballsIn).filter((count) => count > 0);
  const balls = counts.sort((a, b) => a - b)[counts.length >> 1] ?? 0;
  const body = all.filter((row) => ballsIn(row) > balls / 2);
  const notation = notationOf(body);
  const filled = (rows: readonly Cell[][], index: number): Cell[] =>
    rows.map((row) => row[index]).filter((cell) => cell?.text);
  const width = commonest(body.map((row) => row.length)) ?? 0;
  const kinds = range(0, width - 1).map((index) => kindOf(filled(body, index), notation));

  const first = all.findIndex((row, i) => !isComment(lines[i].text) && isDraw(row, kinds, notation));
  const top = withoutSlips(first < 0 ? all : all.slice(0, first), body, width);
  const { headings, start } = keys ? { headings: keys, start: 0 } : findHeader(top, width, separator === " ");
  const below = all.filter((_, i) => i >= start && !isComment(lines[i].text));
  const columns = range(0, Math.max(width, headings?.length ?? 0) - 1).map((index): Column => {
    const own = filled(below, index);
    const [cells, numbers] = [own.map((cell) => cell.text), own.flatMap((cell) => cell.values ?? [])];
    return { index, heading: headings?.[index] ?? "", kind: kindOf(own, notation), cells, numbers };
  });
  const rows = below.map((row) => row.map((cell) => cell.text));
  const hasHeader = headings !== undefined && !keys;
  const signs = 2 * Number(hasHeader && columns.length > 1) + Number(columns.some(({ kind }) => kind === "date"));
  // Cutting a label of two words at its space finds no more outcomes.
  const merit =
    balls === 0 ? 0 : notation === "word" ? (signs + counts.length / lines.length) / 4 : 1e6 * signs + balls;
  return { separator, split, notation, columns, preamble: lines.slice(0, start), hasHeader, rows, merit };
}

/** Cuts the first rows of a log by the separator that makes most sense of them: a header, then dates, then balls. */
export function readTable(lines: readonly Line[]): Table {
  const tried = lines.filter(({ text }, i) => i < 20 || !isComment(text)).slice(0, ROWS_TRIED);
  const texts = tried.map(({ text }) => text).filter((text) => !isComment(text));
  const isCommon = (holds: (text: string) => boolean): boolean => 2 * texts.filter(holds).length >= (texts.length || 1);
  if (isCommon(isRecord)) {
    const records = lines.map(({ text }) => attempt(() => cellsOfRecord(text)));
    const keys = new Set(records.flatMap((record) => (record.ok ? [...record.value.keys()] : [])));
    return tabulate(lines, "json", [...keys].slice(0, MOST_COLUMNS));
  }
  if (isCommon((text) => RUN_TOGETHER.test(text) && !guessCell(text))) return tabulate(lines, "");
  const marks = MARKS.filter((mark) => isCommon((text) => text.includes(mark)));
  // The spaces of a label, as in "Pick 3 Day,4,0,7", part nothing.
  const isLabelled = isCommon((text) => /^\p{L}[^,]*\d \p{L}+,\S+$/u.test(text));
  if (isLabelled && new Set(texts.map((text) => text.split(",")[0])).size < texts.length / 4)
    return tabulate(lines, ",");
  // A tie goes to the first.
  const isSpaced = !isCommon((text) => (text.includes('"') && !/^"\d+" /.test(text)) || /^\D+ \D+$/.test(text));
  const candidates: Separator[] = isSpaced ? [...marks, " ", ","] : [...marks, ",", " "];
  const merits = candidates.map((separator) => tabulate(tried, separator).merit);
  return tabulate(lines, candidates[merits.indexOf(Math.max(...merits))]);
}
