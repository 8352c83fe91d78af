import { InputError } from "../../base/index.ts";
import { listInWords, quote } from "../../words/index.ts";
import { SEPARATORS, type Separator, splitCells } from "./cells.ts";
import { drawColumns, nameColumns } from "./columns.ts";
import { type DateOrder, type DateReadings, isDotted, readDate, readSerialDate } from "./dates.ts";
import type { Line } from "./lines.ts";
import { type Notation, readCell } from "./notation.ts";
import type { LogOptions } from "./options.ts";
import { refuseSplitDraws } from "./split-draws.ts";
import { type Column, readTable, type Table } from "./table.ts";

/** Where a log keeps its dates, and how it writes them. */
interface Dates {
  column: Column;
  order: DateOrder;
  read: (cell: string) => DateReadings | undefined;
}

/** How the rows of a log are to be read. */
export interface Layout {
  separator: Separator;
  notation: Notation;
  /** How many rows come before the first draw. */
  preamble: number;
  /** The text of the header, which files that were joined have again further down. */
  header: string | undefined;
  width: number;
  drawn: Column[];
  /** Whether each row is a draw and nothing else. */
  isBare: boolean;
  /** Whether the cells past the last column are more of the draw, as in rows of unequal length. */
  isOpenEnded: boolean;
  dates: Dates | undefined;
  /** The above in words. */
  reading: string[];
  warnings: string[];
}

const MOST_TITLE_ROWS = 20;
const NOTATION_NAMES: Record<Notation, string> = { number: "numbers", call: "bingo calls", card: "cards" };

function findDates({ columns }: Table, options: LogOptions, warnings: string[]): Dates | undefined {
  const isSerial = ({ heading, cells }: Column): boolean =>
    /date|datum|time|fecha/i.test(heading) && 2 * cells.filter(readSerialDate).length > cells.length;
  const column = columns.find(({ kind }) => kind === "date") ?? columns.find(isSerial);
  const isFiltered = options.since !== undefined || options.until !== undefined;
  if (column === undefined) {
    if (!isFiltered) return undefined;
    const cure = "Add a column of dates such as 2015-10-07, or leave those flags out";
    throw new InputError(`--since and --until need dates, and the log has none that can be read. ${cure}.`, "since");
  }
  const read = (cell: string): DateReadings | undefined => readDate(cell) ?? readSerialDate(cell);
  if (options.dateOrder) return { column, read, order: options.dateOrder };

  const readings = column.cells.map((cell) => read(cell) ?? {});
  const [dayFirst, monthFirst] = (["dmy", "mdy"] as const).map(
    (order) => readings.filter((reading) => reading[order] !== undefined).length,
  );
  const doubtful = column.cells.find((cell, i) => readings[i].dmy !== readings[i].mdy && !isDotted(cell));
  if (dayFirst !== monthFirst || doubtful === undefined)
    return { column, read, order: dayFirst < monthFirst ? "mdy" : "dmy" };
  const doubt = `Dates such as ${quote(doubtful)} may have the day or the month first`;
  const cure = "Give --date-order dmy or --date-order mdy.";
  if (isFiltered) throw new InputError(`${doubt}. ${cure}`, "dateOrder");
  warnings.push(`${doubt}, so the draws are taken in the order of the file. ${cure}`);
  return undefined;
}

function describe(table: Table, drawn: readonly Column[], dates: Dates | undefined): string[] {
  const { separator, notation, columns, preamble, hasHeader } = table;
  const titles = preamble.slice(0, hasHeader ? -1 : undefined);
  const others = columns.filter(
    (column) =>
      !drawn.includes(column) && column !== dates?.column && (column.heading !== "" || column.cells.length > 0),
  );
  const isOrdered = dates?.column.cells.some((cell) => dates.read(cell)?.dmy !== dates.read(cell)?.mdy);
  const order = isOrdered ? `, ${dates?.order === "dmy" ? "day" : "month"} first` : "";
  return [
    `Cells are separated by ${SEPARATORS[separator]}, with ${hasHeader ? "a" : "no"} header.`,
    titles.length > 0 &&
      `Passed over as a title: ${listInWords(titles.map(({ number, text }) => `line ${number} (${quote(text)})`))}.`,
    `The draw is the ${NOTATION_NAMES[notation]} in ${nameColumns(drawn)}.`,
    dates !== undefined && `Dates are in ${nameColumns([dates.column])}${order}.`,
    others.length > 0 && `Not part of the draw: ${nameColumns(others)}.`,
  ].filter((line) => line !== false);
}

/**
 * Works out the layout of a log from its first rows that are not blank.
 * @throws {@link InputError} if it has no draws, or a flag is needed.
 */
export function inferLayout(lines: readonly Line[], options: LogOptions): Layout {
  const table = readTable(lines);
  const { separator, notation, columns, preamble, hasHeader } = table;
  const hasDraws = table.rows.length > 0 && preamble.length <= MOST_TITLE_ROWS;
  const drawn = hasDraws ? drawColumns(table, options.columns) : [];
  if (drawn.length === 0) {
    const cause = lines.length === 0 ? "The log is empty" : `No draws were found from line ${lines[0].number} on`;
    throw new InputError(`${cause}. Give one draw a row, as numbers (3 12 41), cards (As Kd) or calls (B-7).`, "file");
  }
  if (options.pick === undefined) refuseSplitDraws(table, drawn);
  const warnings: string[] = [];
  const dates = findDates(table, options, warnings);
  const isOpenEnded = options.columns === undefined && drawn.at(-1) === columns.at(-1) && drawn[0].kind === "ball";
  return {
    separator,
    notation,
    preamble: preamble.length,
    header: hasHeader ? preamble[preamble.length - 1].text : undefined,
    width: columns.length,
    drawn,
    isBare: isOpenEnded && drawn.length === columns.length,
    isOpenEnded,
    dates,
    reading: describe(table, drawn, dates),
    warnings,
  };
}

/**
 * The day of a row.
 * @throws {@link InputError} if it has none.
 */
export function dayOfRow(cells: readonly string[], { column, order, read }: Dates): number {
  const cell = cells[column.index] ?? "";
  const readings = read(cell);
  const day = readings?.[order];
  if (day !== undefined) return day;
  if (readings)
    throw new InputError(
      `${quote(cell)} does not have the ${order === "dmy" ? "day" : "month"} first, as the other dates do.`,
    );
  throw new InputError(cell === "" ? "It has no date." : `${quote(cell)} is not a date.`);
}

/**
 * The cells of a row.
 * @throws {@link InputError} if there are more than the log has columns, so that they may have shifted.
 */
export function cellsOfRow(text: string, { separator, width, isOpenEnded }: Layout): string[] {
  const cells = splitCells(text, separator);
  // Words after a draw on a plain line move nothing.
  const isStray = (cell: string): boolean => (separator === " " ? /\d/.test(cell) : cell !== "");
  if (!isOpenEnded && cells.length > width && cells.slice(width).some(isStray)) {
    throw new InputError(`It has ${cells.length} cells, where the other rows have ${width}.`);
  }
  return cells;
}

/**
 * What was drawn in a row.
 * @throws {@link InputError} if a cell cannot be read, or is empty before the draw's end.
 */
export function valuesOfRow(cells: readonly string[], { drawn, notation, width, isOpenEnded }: Layout): number[] {
  const own = drawn.map(({ index }) => cells[index] ?? "").concat(isOpenEnded ? cells.slice(width) : []);
  const values: number[] = [];
  for (const [place, cell] of own.entries()) {
    const read = cell === "" ? [] : readCell(cell, notation);
    if (read.length > 0 && own[place - 1] === "") throw new InputError("A cell of the draw is empty.");
    for (const value of read) values.push(value);
  }
  return values;
}
