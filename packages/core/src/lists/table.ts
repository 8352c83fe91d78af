import { parse } from "csv-parse/browser/esm/sync";
import { InputError } from "../base/index.ts";
import { tidyItem } from "../bingo/variants/index.ts";
import type { Fact } from "../words/index.ts";
import { headingOf, isHeading } from "./headings.ts";

/** A spreadsheet as a list's text. */
interface TableReading {
  text: string;
  songs: boolean;
  notes: Fact[];
}

/** The comma comes last, since it is also part of many texts and numbers. */
const SEPARATORS = ["\t", ";", ","];
/** A title or a note may stand above the heading, in as many rows. */
const ROWS_ABOVE_HEADING = 4;

function rowsOf(text: string, delimiter: string): string[][] {
  const options = { relax_quotes: true, relax_column_count: true, skip_records_with_empty_values: true };
  try {
    const record_delimiter = ["\r\n", "\n", "\r"];
    const rows = parse(text, { ...options, delimiter, record_delimiter, ltrim: delimiter !== "\t" });
    return rows.map((row) => row.map(tidyItem));
  } catch (error) {
    throw new InputError({ code: "list-quotes-unpaired", line: Object(error).lines }, "list");
  }
}

/** The separator that parts most rows; `undefined` for a single column. */
function separatorOf(text: string): string | undefined {
  const lines = text.replace(/"[^"]*"/g, "x").match(/[^\r\n]*\S[^\r\n]*/g) ?? [];
  return SEPARATORS.find((it) => 2 * lines.filter((line) => line.includes(it)).length > lines.length);
}

function filledIn(row: readonly string[]): number {
  return row.filter(Boolean).length;
}

/** The place of the heading, or -1. Only rows with fewer cells than it can be a title above it. */
function placeOfHeading(rows: readonly string[][], hasHeading: boolean): number {
  const start = rows.slice(0, ROWS_ABOVE_HEADING + 1);
  const place = Math.max(
    0,
    start.findIndex((row) => filledIn(row) > 1),
  );
  if (isHeading(rows[place] ?? [])) return place;
  if (isHeading(rows[0] ?? [])) return 0;
  return hasHeading ? place : -1;
}

/** Which columns to read: a playlist's titles, or all of them with the call first. */
function arrange(row: readonly string[], heading: readonly string[]): readonly string[] {
  const holds = heading.map(headingOf);
  if (holds.includes("artist") && holds.includes("title")) return [row[holds.indexOf("title")] ?? ""];
  const isBackward = holds.includes("call") && holds.filter(Boolean)[0] !== "call";
  return isBackward ? row.toReversed() : row;
}

/**
 * Reads CSV or TSV.
 * @param hasHeading Whether the first row is a heading, whatever its words.
 * @throws {@link InputError} if its quotes do not pair up.
 */
export function readTable(file: string, hasHeading: boolean, known?: string): TableReading {
  const [hint = "", declared] = /^"?sep=(.)"?\r?\n/.exec(file) ?? [];
  const text = file.slice(hint.length);
  const separator = declared ?? known ?? separatorOf(text);
  const all = rowsOf(text, separator ?? "\t");
  const place = placeOfHeading(all, hasHeading);
  const [heading, rows] = [all[place] ?? [], all.slice(place + 1)];
  const unsplit = separator ? [] : (text.match(/^[^"\r\n]*[,;][^"\r\n]*$/gm) ?? []).map(tidyItem);
  return {
    text: rows.map((row) => arrange(row, heading).filter(Boolean).join("\t")).join("\n"),
    songs: heading.some((cell) => headingOf(cell) === "artist" || /^(song|track)/i.test(cell)),
    notes: unsplit.length > 0 ? [{ code: "commas-kept", texts: unsplit }] : [],
  };
}
