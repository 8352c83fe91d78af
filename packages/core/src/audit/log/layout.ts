import { InputError, range } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { DIE, isAside, says } from "./candidates.ts";
import { drawColumns } from "./columns.ts";
import type { LogOptions } from "./options.ts";
import { isCounter, isOneOrder } from "./patterns.ts";
import { LogQuestion, listColumns } from "./question.ts";
import {
  type Column,
  commonest,
  type DateOrder,
  guessCell,
  isDotted,
  type Notation,
  outcomeOf,
  readCell,
  readDate,
  readSerialDate,
  type Table,
  type Value,
} from "./table/index.ts";

/** Where a log keeps its dates, in one column or three, and how it writes them. */
type Dates = { columns: Column[]; order: DateOrder };

/** A reading of a table: which columns are the draw and the date. */
export interface Layout {
  table: Table;
  notation: Notation;
  drawn: Column[];
  /** Whether the cells past the last column are more of the draw, as in rows of unequal length. */
  isOpenEnded: boolean;
  dates: Dates | undefined;
  /** The columns that name each draw, if some draws take several rows. */
  drawName: Column[] | undefined;
  /** The above, for the report. The later steps add to these. */
  reading: Fact[];
  warnings: Fact[];
}

const MOST_TITLE_ROWS = 20;
const DRAW_NAME = /\bid\b|^(draw|game|week|round)/;
const MOST_DRAWS_A_DAY = 6;
/** The logarithm of the chance below which a pattern is not put down to luck. */
const BEYOND_LUCK = Math.log(1e-4);
const ORDERS = ["dmy", "mdy"] as const;

/** Some cells of a row as one text. */
export const joined = (row: readonly string[], columns: readonly Column[]): string =>
  columns.map(({ index }) => row[index] ?? "").join("-");
const readDay = (text: string): ReturnType<typeof readDate> => readDate(text) ?? readSerialDate(text);

function dateColumns({ columns, rows }: Table): Column[] {
  const isSerial = ({ heading, cells }: Column): boolean =>
    /date|datum|time|fecha/i.test(heading) && 2 * cells.filter(readSerialDate).length > cells.length;
  const single = columns.find(({ kind }) => kind === "date") ?? columns.find(isSerial);
  // Small numbers beside a year may be balls, but balls do not make days that run one way.
  const isDate = (three: Column[]): boolean =>
    [three[0], three[2]].some(({ cells }) => /^(19|20)\d\d$/.test(cells[0])) &&
    ORDERS.some((order) => {
      const days = rows.map((row) => readDate(joined(row, three))?.[order] ?? Number.NaN);
      const steps = (sign: number): number => days.filter((day, i) => sign * (day - days[i - 1]) >= 0).length;
      return Math.max(steps(1), steps(-1)) > 0.9 * days.length;
    });
  const triples = range(3, columns.length).map((end) => columns.slice(end - 3, end));
  return single ? [single] : (triples.find(isDate) ?? []);
}

function findDates(table: Table, columns: Column[], options: LogOptions, warnings: Fact[]): Dates | undefined {
  const isFiltered = options.since !== undefined || options.until !== undefined;
  if (isFiltered && columns.length === 0) throw new InputError({ code: "log-has-no-dates" }, "since");
  // A date in three columns is a surmise, and a tally or an order has no use for one.
  if (!isFiltered && (columns.length !== 1 || options.counts || options.order)) return undefined;
  if (options.dateOrder) return { columns, order: options.dateOrder };

  const cells = table.rows.map((row) => joined(row, columns));
  const readings = cells.map((cell) => readDay(cell) ?? {});
  const [dayFirst, monthFirst] = ORDERS.map((order) => readings.filter((own) => own[order] !== undefined).length);
  const doubtful = cells.find((cell, i) => readings[i].dmy !== readings[i].mdy && !isDotted(cell));
  if (dayFirst !== monthFirst || doubtful === undefined) return { columns, order: ORDERS[+(dayFirst < monthFirst)] };
  const doubt: Fact = { code: "date-order-unclear", typed: doubtful, isIgnored: !isFiltered };
  const choices = ORDERS.map((dateOrder) => ({ dateOrder }));
  if (isFiltered) throw new LogQuestion(doubt, "dateOrder", choices);
  warnings.push(doubt);
  return undefined;
}

function notationOf(table: Table, drawn: Column[], { repeats, pool }: LogOptions, warnings: Fact[]): Notation {
  const { notation } = table;
  const cells = drawn.flatMap((column) => column.cells);
  const isDigits = (cell: string): boolean => /^\d{3,}$/.test(cell) && cell.length === cells[0].length;
  if (!pool && drawn.length === 1 && cells.filter(isDigits).length > 0.95 * cells.length) {
    if (repeats) return "digit";
    if (["0", "9"].every((digit) => cells.some((cell) => cell[0] === digit))) warnings.push({ code: "may-be-digits" });
  }
  const guess = (cell: string): Notation =>
    guessCell(cell)?.notation ?? (/^[^\d-]|\p{L}/u.test(cell) ? "word" : "number");
  const own = drawn.every(({ kind }) => kind === "other") ? (commonest(cells.map(guess)) ?? notation) : notation;
  const has = (zero: RegExp): boolean => cells.some((cell) => zero.test(cell));
  return own === "number" && has(/(?<![\d.]|^\d+,(?=0+$))00(?!\d)/) && has(/(?<![\d.])0(?!\d)/) ? "pocket" : own;
}

/**
 * The date or number on which rows agree only where their draws do, if such rows are too many for luck. With several
 * draws a day, it takes a second column, such as midday or evening.
 */
function findDrawName({ columns, rows }: Table, drawn: readonly Column[], warnings: Fact[]): Column[] | undefined {
  const draws = rows.map((row) => joined(row, drawn));
  if (new Set(draws).size === rows.length) return undefined;
  const outcomes = new Set(drawn.flatMap((own) => own.numbers)).size || new Set(draws).size;
  const logChance =
    -Math.log(outcomes) * Math.max(drawn.length, guessCell(drawn[0].cells[0] ?? "")?.values.length ?? 0);
  const others = columns.filter((column) => !drawn.includes(column));
  const names = others.filter((own) => says(DRAW_NAME, own) || own.kind === "date" || isCounter(own.numbers));
  const kinds = (key: Column[]): number => new Set(rows.map((row) => joined(row, key))).size;
  const copies = (name: Column): number => rows.length - kinds([name, ...drawn]);
  const isName = (key: Column[]): boolean =>
    key[0].cells.length === rows.length && [key, [key[0]]].every((own) => kinds([...own, ...drawn]) === kinds(key));
  const likely = names.filter((name) => copies(name) * logChance < BEYOND_LUCK);
  // Coins and dice repeat within a day by themselves.
  const days = likely.filter((name) => name.kind === "date" && logChance < BEYOND_LUCK && copies(name) > 2);
  const slots = others.filter(({ cells }) => new Set(cells).size <= MOST_DRAWS_A_DAY);
  const keys = [...likely.map((name) => [name]), ...days.flatMap((day) => slots.map((slot) => [day, slot]))];
  const found = keys.find(isName);
  if (!found && days.length > 0) warnings.push({ code: "rows-may-be-copies", columns: days });
  return found;
}

/** Whether no ball comes twice among consecutive rows that share a cell, although single draws would have. */
function partsDraws({ rows }: Table, label: Column, drawn: Column): boolean {
  const pool = new Set(drawn.cells).size;
  let [current, balls, logChance] = ["", new Set<string>(), 0];
  for (const { [label.index]: cell, [drawn.index]: ball } of rows.filter((row) => row[drawn.index])) {
    // A spreadsheet often has the date or the game only on the first of its rows.
    if (cell && cell !== current) [current, balls] = [cell, new Set()];
    if (balls.has(ball)) return false;
    logChance += Math.log1p(-balls.size / pool);
    balls.add(ball);
  }
  return current !== "" && logChance < BEYOND_LUCK;
}

/** Refuses a column whose numbers repeat too seldom for draws of one: an order, or a row for each ball of a draw. */
function checkLoneColumn(table: Table, only: Column): void {
  if (isOneOrder(only.numbers) && table.notation === "number") {
    const choice = { order: true, columns: listColumns([only], table) };
    throw new LogQuestion({ code: "order-unclear", columns: [only] }, "order", [choice]);
  }
  const label = table.columns.find((column) => column !== only && partsDraws(table, column, only));
  if (label) throw new InputError({ code: "log-splits-draws", columns: [label] }, "pick");
}

/**
 * Works out how a table is to be read.
 * @throws {@link InputError} if it has no draws, or a flag is needed.
 */
export function inferLayout(table: Table, options: LogOptions, firstLine: number | undefined): Layout {
  const { separator, columns, preamble, hasHeader, rows } = table;
  const titles = preamble.slice(0, hasHeader ? -1 : undefined);
  const hasRows =
    columns.some(({ cells }) => cells.length > 0) &&
    titles.filter(({ text }) => text[0] !== "#").length <= MOST_TITLE_ROWS;
  const dated = dateColumns(table);
  const drawn = hasRows ? drawColumns(table, options, dated) : [];
  if (drawn.length === 0) throw new InputError({ code: "log-has-no-draws", from: firstLine }, "file");
  const isRowEach = !options.counts && !options.order;
  const isLone = drawn.length === 1 && drawn[0].kind === "ball";
  if (isRowEach && isLone && options.pick === undefined && !options.repeats) checkLoneColumn(table, drawn[0]);
  const namesDice = ({ heading, cells }: Column): boolean =>
    (/^sides$/i.test(heading) || cells.every((cell) => DIE.test(cell))) && new Set(cells.map(outcomeOf)).size > 1;
  const dice = columns.find((own) => !drawn.includes(own) && !isAside(own) && namesDice(own));
  if (dice && isRowEach) throw new InputError({ code: "log-mixes-dice", columns: [dice] }, "file");

  const warnings: Fact[] = [];
  const dates = findDates(table, dated, options, warnings);
  const notation = notationOf(table, drawn, options, warnings);
  const isUsed = (column: Column): boolean => drawn.includes(column) || dates?.columns.includes(column) === true;
  const others = columns.filter((column) => !isUsed(column) && (column.heading !== "" || column.cells.length > 0));
  const days = dates ? rows.map((row) => readDay(joined(row, dates.columns))) : [];
  const order = days.some((day) => day?.dmy !== day?.mdy) ? dates?.order : undefined;
  const reading: Fact[] = [{ code: "read-cells", separator, hasHeader }];
  if (titles.length > 0) reading.push({ code: "read-titles", titles });
  if (separator !== "" && (rows.length > 1 || others.length > 0 || drawn.length <= 100))
    reading.push({ code: "read-draw", notation, columns: drawn });
  if (dates) reading.push({ code: "read-dates", columns: dates.columns, order });
  if (others.length > 0) reading.push({ code: "read-others", columns: others });
  const isOpenEnded =
    options.columns === undefined && drawn.at(-1) === columns.at(-1) && drawn[0].kind === "ball" && !options.counts;
  const drawName = isRowEach ? findDrawName(table, drawn, warnings) : undefined;
  return { table, notation, drawn, isOpenEnded, dates, drawName, reading, warnings };
}

/**
 * The day of a row.
 * @throws {@link InputError} if it has none.
 */
export function dayOfRow(cells: readonly string[], { columns, order }: Dates): number {
  const typed = joined(cells, columns);
  const readings = readDay(typed);
  const day = readings?.[order];
  if (day !== undefined) return day;
  throw new InputError(readings ? { code: "row-date-reversed", typed, order } : { code: "row-has-no-date", typed });
}

/**
 * What was drawn in a row.
 * @throws {@link InputError} if a cell cannot be read or is empty before the draw's end, or if there are more cells
 * than the log has columns, so that they may have shifted.
 */
export function valuesOfRow(cells: readonly string[], layout: Layout, isTally = false): Value[] {
  const { table, drawn, notation, isOpenEnded } = layout;
  const width = table.columns.length;
  // Words after a draw on a plain line move nothing.
  const isStray = (cell: string): boolean => (table.separator === " " ? /\d/.test(cell) : cell !== "");
  if (!isOpenEnded && cells.slice(width).some(isStray)) {
    throw new InputError({ code: "row-too-wide", cells: cells.length, width });
  }
  const own = drawn.map(({ index }) => cells[index] ?? "").concat(isOpenEnded ? cells.slice(width) : []);
  if (isTally) return [outcomeOf(own[0]), own[1]];
  const values: Value[] = [];
  for (const [place, cell] of own.entries()) {
    const read = cell === "" ? [] : readCell(cell, notation);
    if (read.length > 0 && own[place - 1] === "") throw new InputError({ code: "row-has-a-gap" });
    for (const value of read) values.push(value);
  }
  if (values.length === 0) throw new InputError({ code: "row-has-no-draw" });
  return values;
}
