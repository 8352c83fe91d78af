import { stringify } from "#csv-stringify";
import { printable } from "../words/index.ts";

/** What can stand in a cell. `null` leaves it empty. */
export type Cell = string | number | null;

/**
 * Rows as CSV that spreadsheets open correctly: a byte-order mark tells Excel that it is UTF-8, and
 * text that would be run as a formula gets an apostrophe in front. Escape codes are spelled out.
 */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const shown = (cell: Cell): Cell => (typeof cell === "string" ? cell.replace(/[^\t\r\n]+/g, printable) : cell);
  return stringify(
    rows.map((row) => row.map(shown)),
    {
      bom: true,
      escape_formulas: true,
      record_delimiter: "windows",
      // Some spreadsheets split at semicolons and tabs too, and the library quotes only a whole CRLF by itself.
      quoted_match: /[;\t\r\n]/,
    },
  );
}
