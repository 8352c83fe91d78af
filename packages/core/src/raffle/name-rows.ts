import { attempt, tidyItem } from "../base/index.ts";
import { type CsvRow, readCsv, separatorOf } from "../csv/index.ts";
import { startsWithHeadings } from "./name-columns.ts";

/** A line that has a number as a cell of its own, or a tab between two cells, makes a text a table. */
const TABULAR = /[,;][ "]*[-−+]?[\d.]+[" ]*([,;]|$)|^[ "]*\d+"?[,;]|\S *\t+ *\S|^"?sep=/m;
const LINE_END = /\r\n|[\r\n]/g;
/** A million rows at once would take a gigabyte, so a text is read in pieces of about so many characters. */
const PIECE = 32_768;

function separatorIn(text: string, isSpreadsheet: boolean): string | null {
  if (!isSpreadsheet && !TABULAR.test(text) && !startsWithHeadings(text)) return null;
  const pasted = isSpreadsheet ? undefined : /[\t,;](?=[ "]*[-−+]?[\d.]+[" ]*$)/m.exec(text)?.[0];
  return separatorOf(text.slice(0, PIECE)) ?? pasted ?? /[;,](?= *\d+ *$)/m.exec(text)?.[0] ?? "\t";
}

function endOfLineAfter(text: string, place: number): number {
  const lineEnd = new RegExp(LINE_END);
  lineEnd.lastIndex = place;
  return lineEnd.test(text) ? lineEnd.lastIndex : text.length;
}

/** Nothing, a rule such as `-----`, or the fence that a chat puts round a list. */
function isBlank({ cells }: CsvRow): boolean {
  return cells.every((cell) => /^([-–—=_*~]*|```\w*)$/.test(cell));
}

function rowsIn(piece: string, separator: string | null, linesBefore: number): CsvRow[] {
  // The parser is several times slower than a split, which is all that text without quotes needs.
  if (separator && /"|^sep=/.test(piece)) return readCsv(piece, separator, "names", linesBefore);
  return piece.split(LINE_END).map((line, place) => ({
    line: linesBefore + place + 1,
    cells: (separator ? line.split(separator) : [line]).map(tidyItem),
  }));
}

/**
 * The rows of a list of entrants that are not empty, some at a time.
 * @throws {@link InputError} if it is a table whose quotes do not pair up.
 */
export function* batchesOfRows(text: string, isSpreadsheet: boolean): Generator<CsvRow[], undefined> {
  const separator = separatorIn(text, isSpreadsheet);
  for (let [start, length, linesBefore] = [0, PIECE, 0]; start < text.length; ) {
    const piece = text.slice(start, endOfLineAfter(text, start + length));
    const rows = attempt(() => rowsIn(piece, separator, linesBefore).filter((row) => !isBlank(row)));
    if (rows.ok) {
      if (rows.value.length > 0) yield rows.value;
      [start, length, linesBefore] = [start + piece.length, PIECE, linesBefore + piece.split(LINE_END).length - 1];
    } else if (start + piece.length === text.length) throw rows.error;
    // The piece ended inside a cell of several lines.
    else length *= 2;
  }
}

/** About how many rows a text has, without reading them. */
export function countRows(text: string): number {
  const filled = /[^\s,;"][^\r\n]*/g;
  let count = 0;
  while (filled.test(text)) count++;
  return count;
}
