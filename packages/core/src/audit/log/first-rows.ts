import { attempt, range, sum } from "../../base/index.ts";
import { AUDIT_LIMITS } from "../index.ts";
import { SEPARATORS, type Separator, splitCells } from "./cells.ts";
import { readDate } from "./dates.ts";
import type { Line } from "./lines.ts";
import { guessCell, type Notation } from "./notation.ts";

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
}

/** The first rows of a log, cut into cells. */
export interface FirstRows {
  separator: Separator;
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

/** The value that comes most often. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

interface Cell {
  text: string;
  isDate: boolean;
  notation?: Notation;
  balls: number;
}

function cellsOf(line: Line, separator: Separator): Cell[] {
  const split = attempt(() => splitCells(line.text, separator));
  return (split.ok ? split.value.slice(0, MOST_COLUMNS) : [line.text]).map((text) => {
    const isDate = readDate(text) !== undefined;
    const guess = isDate ? undefined : guessCell(text);
    return { text, isDate, notation: guess?.notation, balls: guess?.values.length ?? 0 };
  });
}

const ballsIn = (row: readonly Cell[]): number => sum(row.map((cell) => cell.balls));

function kindOf(cells: readonly Cell[], notation: Notation): Column["kind"] {
  const share = (holds: (cell: Cell) => boolean): number => cells.filter(holds).length / cells.length;
  const isDrawn = (cell: Cell): boolean => cell.notation === notation;
  // A draw such as 1-2-13 looks like a date too, but not on most rows.
  if (share((cell) => cell.isDate) > 0.6) return "date";
  if (!(share((cell) => isDrawn(cell) || cell.isDate) >= 0.5)) return "other";
  return share((cell) => cell.balls > 1 || cell.isDate) > 0.5 ? "list" : "ball";
}

/** Such as `Draw,1,2,3`, or the `,0,1,2` that pandas writes: no number where the rows have one, then a count. */
function isNumberedHeader(row: readonly Cell[], kinds: readonly Column["kind"][]): boolean {
  const first = row.findIndex((cell) => /\d/.test(cell.text));
  const start = Number(row[first]?.text);
  const numbers = row.filter((cell) => cell.balls > 0);
  const mayStart = start === 0 || (start === 1 && row[0].text !== "");
  const isCount = numbers.length > 1 && mayStart && numbers.every((cell, i) => cell.text === String(start + i));
  return isCount && kinds.slice(0, first).some((kind) => kind !== "other");
}

/** Whether a row is meant as a draw, even a faulty one, and so is no title or header. */
function isDraw(row: readonly Cell[], kinds: readonly Column["kind"][], notation: Notation): boolean {
  const cellsIn = (...wanted: Column["kind"][]): Cell[] =>
    row.filter((cell, i) => cell.text !== "" && wanted.includes(kinds[i]));
  if (cellsIn("date").some((cell) => cell.isDate) && row.length > 1) return true;
  const drawn = cellsIn("ball", "list");
  if (isNumberedHeader(row, kinds)) return false;
  const words = drawn.flatMap((cell) => (cell.notation ? [cell.text] : cell.text.split(/[ ,;]+/)));
  const readable = words.filter((word) => guessCell(word)?.notation === notation);
  // Headings such as "Ball 1" are half numbers.
  const isTitle = row[0].balls === 0 && !row[0].isDate && kinds[0] !== "other" && readable.length < 3;
  return readable.length > words.length / 2 && !isTitle;
}

/** How the draws are written. A lone call or card may be a name, such as that of machine B2, but names are few. */
function notationOf(body: readonly Cell[][]): Notation {
  const cellsIn = (notation: Notation): Cell[] => body.flat().filter((cell) => cell.notation === notation);
  const numbers = ballsIn(cellsIn("number"));
  const isDrawn = (cells: readonly Cell[]): boolean =>
    2 * ballsIn(cells) > numbers ||
    (cells.length > 0.9 * body.length && new Set(cells.map((cell) => cell.text)).size > MOST_NAMES);
  return (["card", "call"] as const).find((other) => isDrawn(cellsIn(other))) ?? "number";
}

/** Where the header is among the rows above the first draw, or -1. */
function findHeader(above: readonly Cell[][], width: number, separator: Separator): number {
  const last = above.length - 1;
  return above.findLastIndex((row, i) => {
    if (row.filter((cell) => cell.text !== "").length <= width / 2) return false;
    // Words are too easily taken for headings, unless they stand right above the draws.
    if (separator === " ") return i === last && row.length === width;
    return i === last ? row.length >= width - 1 && row.length > 1 : row.length >= width && width > 2;
  });
}

/** Whether what stands in a header's place has balls in it, other than ones that number the columns. */
function hasStrayBalls(row: readonly Cell[]): boolean {
  const numbers = row.filter((cell) => /^\d{1,3}$/.test(cell.text)).map((cell) => Number(cell.text));
  return numbers.length > 1 && numbers.some((number, i) => number > 1 && number !== numbers[i - 1] + 1);
}

function tabulate(lines: readonly Line[], separator: Separator): FirstRows & { balls: number } {
  const all = lines.map((line) => cellsOf(line, separator));
  const counts = all.map(ballsIn).filter((count) => count > 0);
  const balls = counts.sort((a, b) => a - b)[counts.length >> 1] ?? 0;
  const body = all.filter((row) => ballsIn(row) > balls / 2);
  const notation = notationOf(body);
  const filled = (rows: readonly Cell[][], index: number): Cell[] =>
    rows.flatMap((row) => (row[index]?.text ? [row[index]] : []));
  const width = commonest(body.map((row) => row.length)) ?? 0;
  const kinds = range(0, width - 1).map((index) => kindOf(filled(body, index), notation));

  const first = all.findIndex((row) => isDraw(row, kinds, notation));
  const top = first < 0 ? all : all.slice(0, first);
  const headerAt = findHeader(top, width, separator);
  const above = all[headerAt] ?? [];
  const hasHeader = headerAt >= 0 && !hasStrayBalls(above);
  // Rows below the header are bad rows, not titles. So is a garbled draw in its place, unless it is a line of words.
  const start = hasHeader ? headerAt + 1 : headerAt >= 0 && separator !== " " ? headerAt : top.length;
  const rows = all.slice(start);
  const columns = range(0, Math.max(width, hasHeader ? above.length : 0) - 1).map((index) => ({
    index,
    heading: (hasHeader && above[index]?.text) || "",
    kind: kindOf(filled(rows, index), notation),
    cells: filled(rows, index).map((cell) => cell.text),
  }));
  const texts = rows.map((row) => row.map((cell) => cell.text));
  return { separator, notation, columns, preamble: lines.slice(0, start), hasHeader, rows: texts, balls };
}

/** Cuts the first rows of a log by the separator that makes most sense of them: a header, then dates, then balls. */
export function readFirstRows(lines: readonly Line[]): FirstRows {
  const tried = lines.slice(0, ROWS_TRIED);
  const isCommon = (mark: string): boolean =>
    2 * tried.filter((line) => line.text.includes(mark)).length >= tried.length;
  const marks = SEPARATORS.filter((mark) => mark !== " " && isCommon(mark));
  const candidates: Separator[] = isCommon('"') ? [...marks, ","] : [...marks, " ", ","];
  const merit = (separator: Separator): number => {
    const { hasHeader, columns, balls } = tabulate(tried, separator);
    const isDated = columns.some((column) => column.kind === "date");
    return balls === 0 ? 0 : (hasHeader && columns.length > 1 ? 2e6 : 0) + (isDated ? 1e6 : 0) + balls;
  };
  const merits = candidates.map(merit);
  return tabulate(lines, candidates[merits.indexOf(Math.max(...merits))]);
}
