import { tidyItem } from "../base/index.ts";
import { linesOf } from "../bingo/evening/index.ts";
import { readCsv, separatorOf } from "../csv/index.ts";
import type { Fact } from "../words/index.ts";
import { headingOf, isHeading } from "./headings.ts";

/** A spreadsheet as a list's text. */
interface TableReading {
  text: string;
  songs: boolean;
  notes: Fact[];
}

/** A title or a note may stand above the heading, in as many rows. */
const ROWS_ABOVE_HEADING = 4;

function filledIn(row: readonly string[]): number {
  return row.filter(Boolean).length;
}

/** A single column's heading under a title, from which a blank row or a `#` sets it off. It might as well be an item. */
function headingUnderTitle(text: string): string | undefined {
  const lines = linesOf(text.trimStart()).slice(0, 2 * ROWS_ABOVE_HEADING);
  const cells = lines.map((line) => tidyItem(line.replaceAll('"', "")));
  return cells.find((cell, row) => row > 0 && /^(#|$)/.test(cells[row - 1]) && isHeading([cell]));
}

/** The place of the heading, or -1, and a row that only looks like one. Rows with fewer cells can be a title above it. */
function findHeading(text: string, rows: readonly string[][], hasHeading: boolean): [place: number, doubt?: string[]] {
  const start = rows.slice(0, ROWS_ABOVE_HEADING + 1);
  const wide = start.findIndex((row) => filledIn(row) > 1);
  const place = Math.max(0, wide);
  if (isHeading(rows[place] ?? [])) return [place];
  if (isHeading(rows[0] ?? [])) return [0];
  const late = wide < 0 ? headingUnderTitle(text) : undefined;
  const likely = late ? rows.findIndex(([cell]) => cell === late) : place;
  if (hasHeading) return [likely];
  return late || (wide >= 0 && rows.length > 1 && rows[place].some(headingOf)) ? [-1, rows[likely]] : [-1];
}

/** Which columns to read, with the call first; `null` for all of them as they stand. */
function columnsUnder(heading: readonly string[]): number[] | null {
  const holds = heading.map(headingOf);
  if (holds.includes("artist") && holds.includes("title")) return [holds.indexOf("title")];
  if (holds.includes("call") && holds.includes("square")) return [holds.indexOf("call"), holds.indexOf("square")];
  const kept = heading.flatMap((cell, column) => (cell && holds[column] !== "remark" ? column : []));
  const isBackward = holds.includes("call") && holds.filter(Boolean)[0] !== "call";
  return isBackward ? kept.toReversed() : holds.includes("remark") ? kept : null;
}

/**
 * Reads CSV or TSV.
 * @param hasHeading Whether the first row is a heading, whatever its words.
 * @throws `InputError` if its quotes do not pair up.
 */
export function readTable(text: string, hasHeading: boolean, known?: string): TableReading {
  const separator = known ?? separatorOf(text);
  const all = readCsv(text, separator ?? "\t", "list").map(({ cells }) => cells);
  const [place, doubt] = findHeading(text, all, hasHeading);
  const [heading, rows] = [all[place] ?? [], all.slice(place + 1)];
  const columns = columnsUnder(heading);
  const songs = heading.some((cell) => headingOf(cell) === "artist" || /^(song|track)/i.test(cell));
  const unread = columns && !songs ? heading.filter((cell, column) => cell && !columns.includes(column)) : [];
  const unsplit = separator ? [] : (text.match(/^[^"\r\n]*[,;][^"\r\n]*$/gm) ?? []).map(tidyItem);
  const notes: (Fact | false)[] = [
    doubt !== undefined && { code: "heading-kept", text: doubt.filter(Boolean).join(", ") },
    unread.length > 0 && { code: "columns-left-out", texts: unread },
    unsplit.length > 0 && { code: "commas-kept", texts: unsplit },
  ];
  // A cell that no heading stands over is kept, so that a row with a stray separator is refused and not cut short.
  const cellsIn = (row: readonly string[]): readonly string[] =>
    columns
      ? [...columns.map((column) => row[column]), ...(songs ? [] : row.filter((_, column) => !heading[column]))]
      : row;
  return {
    text: rows.map((row) => cellsIn(row).filter(Boolean).join("\t")).join("\n"),
    songs,
    notes: notes.filter((note) => note !== false),
  };
}
