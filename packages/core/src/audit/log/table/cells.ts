import { parse } from "csv-parse/browser/esm/sync";
import { InputError, tidy } from "../../../base/index.ts";
import { DATE_IN_LINE, readDate } from "./dates.ts";

/** The marks that can part the cells of a row. */
export const MARKS = ["\t", ";", ",", "|"] as const;

/** With spaces, commas and semicolons part cells too. With nothing, each character is a cell. */
export type Separator = (typeof MARKS)[number] | " " | "";

const SIMPLE_CELL = /^(?:[^"]*|\s*"[^"]*"\s*)$/;
/** The end of `3, 12, 19, 41 + 7`, whose last cell would pass for two dice. */
const BONUS_AT_END = /(?<=(?:[ ,;\t|]{1,3}\d\d?){3}) ?\+ ?(\d+)\s*$/;

/** Whether a row holds nothing but spaces, separators, empty quotes, a ruled line or the fence of a pasted code block. */
export function isBlank(text: string): boolean {
  return /^(?:[\s,;|"\ufeff\u200b]*|```\w*)$/.test(text) || (/^[\s|:+=-]*$/.test(text) && /---|===/.test(text));
}

/** Whether a row is a remark or a spreadsheet's total. A `#` before a number or a separator is a label or a heading, and `#REF!` a fault. */
export const isComment = (text: string): boolean =>
  /^"? *(#(?! ?[\d,;\t|"]|N\/A|[A-Z/0]+[!?])|# \d+ \p{L}|\/\/)/u.test(text) ||
  /^"?(total|average|mean)[":]*[,;\t|]+"?\d/i.test(text);

function splitWords(text: string): string[] {
  const spaced = text
    .replace(/\b([bingo]) ?[-–]? ?(?=\d)/gi, "$1")
    .replace(/ [-–|] |(?<=\p{L}'?[:=])(?=[[(\d])/gu, " ");
  return (spaced.match(/"[^"]*"|[^ ,;]+/g) ?? []).map((word) => word.replaceAll('"', "").trim());
}

function splitPlainLine(line: string): string[] {
  const text = tidy(line);
  const date = DATE_IN_LINE.exec(text);
  if (!date || !readDate(date[0]) || text[date.index - 1] === '"') return splitWords(text);
  return [...splitWords(text.slice(0, date.index)), date[0], ...splitWords(text.slice(date.index + date[0].length))];
}

/**
 * The cells of a row, without their quotes and padding.
 * @throws {@link InputError} if its quotes do not pair up.
 */
export function splitCells(row: string, separator: Separator): string[] {
  const isApart = separator === " " && row.includes(" +");
  const text = row.includes("+") && !isApart ? row.replace(BONUS_AT_END, "($1)") : row;
  if (separator === " ") return splitPlainLine(text);
  if (separator === "") return text.match(/[^\s\p{VS}]/gu) ?? [];
  const pieces = text.split(separator);
  if (!text.includes('"')) return pieces.map((piece) => piece.trim());
  // The full parser is some fifty times slower, so it gets only rows with a separator or a quote inside a cell.
  if (pieces.every((piece) => SIMPLE_CELL.test(piece))) return pieces.map((piece) => piece.replaceAll('"', "").trim());
  try {
    const [cells] = parse(text, { delimiter: separator, relax_quotes: true, ltrim: separator !== "\t" });
    return cells.map((cell) => cell.trim());
  } catch {
    throw new InputError({ code: "row-quotes-unpaired" });
  }
}
