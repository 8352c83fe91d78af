import { InputError } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { type Separator, splitCells } from "./cells.ts";
import { drawColumns } from "./columns.ts";
import { type DateOrder, type DateReadings, isDotted, readDate, readSerialDate } from "./dates.ts";
import { type Column, type FirstRows, readFirstRows } from "./first-rows.ts";
import type { Line } from "./lines.ts";
import { type Notation, readCell } from "./notation.ts";
import type { LogOptions } from "./options.ts";
import { refuseSplitDraws } from "./split-draws.ts";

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
  /** The above, for the report. */
  reading: Fact[];
  warnings: Fact[];
}

const MOST_TITLE_ROWS = 20;

function findDates({ columns }: FirstRows, options: LogOptions, warnings: Fact[]): Dates | undefined {
  const isSerial = ({ heading, cells }: Column): boolean =>
    /date|datum|time|fecha/i.test(heading) && 2 * cells.filter(readSerialDate).length > cells.length;
  const column = columns.find(({ kind }) => kind === "date") ?? columns.find(isSerial);
  const isFiltered = options.since !== undefined || options.until !== undefined;
  if (column === undefined) {
    if (!isFiltered) return undefined;
    throw new InputError({ code: "log-has-no-dates" }, "since");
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
  const doubt: Fact = { code: "date-order-unclear", typed: doubtful, isIgnored: !isFiltered };
  if (isFiltered) throw new InputError(doubt, "dateOrder");
  warnings.push(doubt);
  return undefined;
}

function describe(firstRows: FirstRows, drawn: readonly Column[], dates: Dates | undefined): Fact[] {
  const { separator, notation, columns, preamble, hasHeader } = firstRows;
  const titles = preamble.slice(0, hasHeader ? -1 : undefined);
  const others = columns.filter(
    (column) =>
      !drawn.includes(column) && column !== dates?.column && (column.heading !== "" || column.cells.length > 0),
  );
  const isOrdered = dates?.column.cells.some((cell) => dates.read(cell)?.dmy !== dates.read(cell)?.mdy);
  const facts: Fact[] = [{ code: "read-cells", separator, hasHeader }];
  if (titles.length > 0) facts.push({ code: "read-titles", titles });
  facts.push({ code: "read-draw", notation, columns: drawn });
  if (dates) facts.push({ code: "read-dates", columns: [dates.column], order: isOrdered ? dates.order : undefined });
  if (others.length > 0) facts.push({ code: "read-others", columns: others });
  return facts;
}

/**
 * Works out the layout of a log from its first rows that are not blank.
 * @throws {@link InputError} if it has no draws, or a flag is needed.
 */
export function inferLayout(lines: readonly Line[], options: LogOptions): Layout {
  const firstRows = readFirstRows(lines);
  const { separator, notation, columns, preamble, hasHeader } = firstRows;
  const hasDraws = firstRows.rows.length > 0 && preamble.length <= MOST_TITLE_ROWS;
  const drawn = hasDraws ? drawColumns(firstRows, options.columns) : [];
  if (drawn.length === 0) throw new InputError({ code: "log-has-no-draws", from: lines[0]?.number }, "file");
  if (options.pick === undefined) refuseSplitDraws(firstRows, drawn);
  const warnings: Fact[] = [];
  const dates = findDates(firstRows, options, warnings);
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
    reading: describe(firstRows, drawn, dates),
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
  if (readings) throw new InputError({ code: "row-date-reversed", typed: cell, order });
  throw new InputError({ code: "row-has-no-date", typed: cell });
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
    throw new InputError({ code: "row-too-wide", cells: cells.length, width });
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
    if (read.length > 0 && own[place - 1] === "") throw new InputError({ code: "row-has-a-gap" });
    for (const value of read) values.push(value);
  }
  return values;
}
