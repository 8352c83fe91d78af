import { parse } from "csv-parse/browser/esm/sync";
import { InputError, tidyItem } from "../base/index.ts";

/** A row that is not empty, with tidied cells, and the line of the file on which it ends. */
export interface CsvRow {
  line: number;
  cells: string[];
}

/** The comma comes last, since it is also part of many texts and numbers. */
const SEPARATORS = ["\t", ";", ","];
/** Excel's way to name a file's separator. */
const DECLARED = /^"?sep=(.)"?\r?\n/;

/** The separator that a file declares, or else the one that parts most of its rows; `undefined` for a single column. */
export function separatorOf(text: string): string | undefined {
  const lines = text.replace(/"[^"]*"/g, "x").match(/[^\r\n]*\S[^\r\n]*/g) ?? [];
  const partsMost = (it: string): boolean => 2 * lines.filter((line) => line.includes(it)).length > lines.length;
  return DECLARED.exec(text)?.[1] ?? SEPARATORS.find(partsMost);
}

/**
 * Reads CSV or TSV.
 * @param field Whose refusal it is.
 * @param linesBefore Where the text is a piece of a file, how many lines came before it.
 * @throws {@link InputError} if its quotes do not pair up.
 */
export function readCsv(text: string, delimiter: string, field: string, linesBefore: number = 0): CsvRow[] {
  const rows: CsvRow[] = [];
  try {
    parse(text.replace(DECLARED, "\n"), {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      ltrim: delimiter !== "\t",
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      on_record: (cells, { lines }) => void rows.push({ line: linesBefore + lines, cells: cells.map(tidyItem) }),
    });
    return rows;
  } catch (error) {
    throw new InputError({ code: "list-quotes-unpaired", line: linesBefore + Object(error).lines }, field);
  }
}
