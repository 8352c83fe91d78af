import { attempt, InputError, LIMITS, parseWholeNumber, sum } from "../base/index.ts";
import type { CsvRow } from "../csv/index.ts";
import { decodeStream } from "../text/index.ts";
import type { Fact } from "../words/index.ts";
import { checkAtMost, checkLabel, type EntryChoice, TICKET_COUNT } from "./entries.ts";
import { type Columns, findColumns } from "./name-columns.ts";
import { batchesOfRows, countRows } from "./name-rows.ts";
import { TOTAL } from "./notes.ts";
import { parseTickets } from "./ticket-ranges.ts";

/** What a list of entrants gave. */
export interface NamesReading {
  entries: EntryChoice[];
  /** The lines that could not be read. With any, there is no draw. */
  problems: Fact[];
  /** How it was read, where that may not be what was meant. */
  notes: Fact[];
}

const MOST_PROBLEMS = 100;
/** Room for a title, headings and a total. */
const ROWS_BESIDES_ENTRIES = 10;

/** A spreadsheet may write 3 as `3.0` or `3,00`. */
function countIn(cell: string): number {
  if (cell === "") throw new InputError({ code: "count-missing" });
  return parseWholeNumber(cell.replace(/(?<=\d)[.,]00?$/, ""), TICKET_COUNT);
}

function entriesIn({ cells }: CsvRow, columns: Columns): EntryChoice[] {
  const name = checkLabel(columns.name.map((column) => cells[column] ?? "").join(" "), "A name", "names");
  if (name === "") throw new InputError({ code: "name-missing" });
  const count = columns.count === undefined ? undefined : countIn(cells[columns.count] ?? "");
  const used = [...columns.name, columns.count];
  const extra = columns.heading < 0 && cells.find((cell, column) => cell && !used.includes(column));
  if (extra) throw new InputError({ code: "cell-too-many", typed: extra });
  const stray = columns.width !== undefined && cells.slice(columns.width).find(Boolean);
  if (stray) throw new InputError({ code: "cell-without-heading", typed: stray });
  if (columns.numbers === undefined) return [{ name, count }];
  const runs = parseTickets(cells[columns.numbers] ?? "");
  const found = sum(runs.map((run) => run.count));
  if (found === 0 || found !== (count ?? found)) throw new InputError({ code: "numbers-differ", count, found });
  return runs.map((run) => ({ ...run, name }));
}

/** A spreadsheet's last row may add up the others. */
function isTotal({ cells }: CsvRow, { name, count }: Columns): boolean {
  const label = name.map((column) => cells[column] ?? "").join("");
  return count !== undefined && TOTAL.test(label);
}

/** Row numbers and tickets' own numbers run on by one, as counts hardly do. */
function runOn(entries: readonly EntryChoice[]): boolean {
  const start = entries[0]?.count ?? 0;
  return entries.length > 2 && entries.every(({ count }, place) => count === start + place);
}

/** @returns Whether it is worth reading on. */
function takeRows(rows: readonly CsvRow[], columns: Columns, { entries, problems }: NamesReading): boolean {
  for (const row of rows) {
    const read = attempt(() => entriesIn(row, columns));
    if (read.ok) entries.push(...read.value);
    else if (problems.length < MOST_PROBLEMS)
      problems.push({ code: "entry-line", line: row.line, cause: read.error.message });
    else {
      problems.push({ code: "entries-given-up", line: row.line });
      return false;
    }
  }
  return true;
}

/**
 * Reads entrants: a name a line, or a table of names and counts, perhaps under a title and headings.
 * @param isSpreadsheet Whether it is known to be CSV. Otherwise it is only if a line looks so.
 * @throws {@link InputError} if it is too long, or it is unclear which columns have the names and the counts.
 */
export function readNames(
  text: string,
  isSpreadsheet: boolean = false,
  mostLines: number = LIMITS.entryLines,
): NamesReading {
  const length = countRows(text);
  if (length > mostLines + ROWS_BESIDES_ENTRIES) checkAtMost(length, mostLines, "lines of entries", "names");
  const reading: NamesReading = { entries: [], problems: [], notes: [] };
  const batches = batchesOfRows(text.replace(/^\ufeff/, ""), isSpreadsheet);
  const start = batches.next().value;
  if (!start) return reading;
  const columns = findColumns(start);
  const { heading, doubtful, leftOut } = columns;
  if (columns.name.length === 0) throw new InputError({ code: "no-column-of-names" }, "names");
  if (doubtful.length > 0) throw new InputError({ code: "which-column-counts", headings: doubtful }, "names");

  const skipped = start.slice(0, heading + 1);
  for (let rows: CsvRow[] | undefined = start.slice(heading + 1); rows; ) {
    const next = batches.next().value;
    const last = rows.at(-1);
    if (!next && last && length - skipped.length > 1 && isTotal(last, columns)) skipped.push(...rows.splice(-1));
    rows = takeRows(rows, columns, reading) ? next : undefined;
  }
  const texts = skipped.map(({ cells }) => cells.filter(Boolean).join(", "));
  if (texts.length > 0) reading.notes.push({ code: "lines-are-no-entries", texts });
  if (columns.numbers === undefined && runOn(reading.entries)) reading.notes.push({ code: "counts-run-on" });
  if (leftOut.length > 0) reading.notes.push({ code: "entry-columns-left-out", texts: leftOut });
  return reading;
}

/**
 * The text of a file of entrants.
 * @throws {@link InputError} if it is too large, or no text.
 */
export async function entriesText(bytes: Uint8Array): Promise<string> {
  checkEntriesFileSize(bytes.length);
  let text = "";
  for await (const piece of decodeStream([bytes])) text += piece;
  if (/\0|\ufffd|^(PK\p{Cc}|%PDF-|\{\\rtf)/u.test(text)) throw new InputError({ code: "entries-not-text" }, "names");
  return text;
}

/**
 * Checks a file's size, so that an app can refuse it without reading it.
 * @throws {@link InputError} if it is over the limit.
 */
export function checkEntriesFileSize(bytes: number): void {
  checkAtMost(bytes, LIMITS.entriesFileBytes, "bytes in its file of entries", "names");
}

/** Whether a file's name says that it is CSV. */
export function isSpreadsheetFile(fileName: string): boolean {
  return /\.[ct]sv$/i.test(fileName);
}

/**
 * Reads a list of entrants: a name a line, or CSV with names and counts, perhaps under a title and headings.
 * @throws `RangeError`, with the line and the cause, if any cannot be read.
 * @example
 * parseEntrants("Name,Tickets\nTable 1,3\nKitchen,1");
 */
export function parseEntrants(text: string): EntryChoice[] {
  if (typeof text !== "string")
    throw new InputError({ code: "not-text", name: "Entrants", found: typeof text }, "names");
  const { entries, problems } = readNames(text);
  if (problems.length > 0) throw new InputError(problems[0], "names");
  return entries;
}
