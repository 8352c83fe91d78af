import { InputError, range, tidy } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import type { LogFlags } from "./options.ts";
import type { Column, Table } from "./table/index.ts";

/** The refusal of a log that can be read in several ways. */
export class LogQuestion extends InputError {
  /** For each way, the options to add. */
  readonly choices: LogFlags[];

  /** @internal */
  constructor(fact: Fact, field: string, choices: LogFlags[]) {
    super(fact, field);
    this.choices = choices;
  }
}

/** The first rows of a log, for someone who is to choose its columns. */
export interface LogPreview {
  /** `name` is what the option `columns` knows it by. */
  columns: { name: string; heading: string; isDrawn: boolean }[];
  rows: string[][];
}

/** A heading as it is compared. */
export const plainName = (heading: string): string => tidy(heading).toLowerCase().replaceAll("_", " ");

function findColumn(word: string, columns: readonly Column[]): Column | undefined {
  const name = plainName(word);
  const byLetter = [...name].reduce((index, letter) => 26 * index + letter.charCodeAt(0) - 96, 0);
  const position = /^[a-z]{1,2}$/.test(name) ? byLetter : Number(name);
  return columns.find(({ heading }) => heading !== "" && plainName(heading) === name) ?? columns[position - 1];
}

/** A column's key or number. Where that is the heading of another, the number takes a 0 in front. */
function nameOf({ index, heading }: Column, { separator, columns }: Table): string {
  if (separator === "json" && /^[\w.]+$/.test(heading)) return heading;
  const isTaken = columns.some((other) => other.index !== index && other.heading === String(index + 1));
  return `${isTaken ? "0" : ""}${index + 1}`;
}

/** Columns as the option `columns` takes them. */
export function listColumns(chosen: readonly Column[], table: Table): string {
  const names = chosen.map((column) => nameOf(column, table));
  const isRun = chosen.length > 1 && chosen.every(({ index }, i) => index === chosen[0].index + i);
  return isRun && table.separator !== "json" ? `${names[0]}-${names.at(-1)}` : names.join(",");
}

/** @throws {@link InputError} unless the list names each of some columns once. */
export function namedColumns(list: string, columns: readonly Column[]): Column[] {
  const chosen = (findColumn(list, columns) ? [list] : list.split(/[,;]/)).flatMap((word) => {
    const ends = findColumn(word, columns) ? [word, word] : word.split(/[-–:]/);
    const [from, to] = ends.map((end) => findColumn(end, columns));
    if (from && to && ends.length === 2 && from.index <= to.index) return range(from.index, to.index);
    throw new InputError({ code: "no-such-column", typed: tidy(word), columns }, "columns");
  });
  if (new Set(chosen).size < chosen.length) throw new InputError({ code: "column-twice" }, "columns");
  return chosen.map((index) => columns[index]);
}

/** A table's first rows, with the columns of the draw marked. */
export function previewOf(table: Table, drawn: readonly Column[]): LogPreview {
  const columns = table.columns.map((column) => ({
    name: nameOf(column, table),
    heading: column.heading,
    isDrawn: drawn.includes(column),
  }));
  return { columns, rows: table.rows.slice(0, 5).map((row) => columns.map((_, i) => (row[i] ?? "").slice(0, 60))) };
}
