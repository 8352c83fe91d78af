import { range, sum } from "@fairdraw/core/base";
import type { BingoRows, Variant } from "@fairdraw/core/bingo/variants";
import { printable } from "@fairdraw/core/words";
import cliTruncate from "cli-truncate";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { BRACKETS, type Mark, type Marks, markOf } from "./marks.ts";

/** A stretch of a line. The rules between squares are `empty`. */
export interface Piece {
  text: string;
  mark: Mark;
}

const WIDTH = 78;

/** Measuring an emoji is slow, and a run of cards has the same few over and over. */
const measured = new Map<string, number>();

function widthOf(text: string): number {
  const width = measured.get(text) ?? stringWidth(text);
  measured.set(text, width);
  return width;
}

/** A text with spaces after it, to a width in columns, of which an emoji or a Chinese character takes two. */
export function padToWidth(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** A text wrapped at its words, and cut short if it needs more lines than it may have. */
export function fitText(text: string, width: number, most: number = Number.POSITIVE_INFINITY): string[] {
  if (widthOf(text) <= width) return [text];
  const lines = wrapAnsi(text, width, { hard: true }).split("\n");
  return lines.length <= most ? lines : [...lines.slice(0, most - 1), cliTruncate(`${lines[most - 1]}…`, width)];
}

/** Narrows the widest column, until all fit. */
function shareWidth(wanted: readonly number[], width: number): number[] {
  const widths = wanted.map((it) => Math.min(it, width));
  while (sum(widths) > width) widths[widths.indexOf(Math.max(...widths))]--;
  return widths;
}

/**
 * A card of a list as lines of pieces, with rules between its squares and brackets round those that are marked.
 * @param height The most lines that it may take. A text that would need more is cut short.
 */
export function textCard(
  { nameOf }: Variant,
  rows: BingoRows,
  marks: Marks,
  { width = WIDTH, height = Number.POSITIVE_INFINITY, free = "Free" } = {},
): Piece[][] {
  const size = rows.length;
  const textOf = (item: number | null): string => (item === null ? free : printable(nameOf(item)));
  const wanted = rows.map((_, column) => Math.max(2, ...rows.map((row) => widthOf(textOf(row[column])))));
  const widths = shareWidth(wanted, width - 3 * size + 1);
  const most = Math.max(1, Math.floor((height + 1) / size) - 1);
  const rule: Piece = { text: widths.map((it) => "─".repeat(it + 2)).join("┼"), mark: "empty" };
  const squareOf = (item: number | null, column: number): Piece[] => {
    const mark = item === null ? "empty" : markOf(item, marks);
    const [open, close] = BRACKETS[mark === "empty" ? "open" : mark];
    const lines = fitText(textOf(item), widths[column], most);
    return lines.map((line) => ({ text: open + padToWidth(line, widths[column]) + close, mark }));
  };
  return rows.flatMap((row, place) => {
    const squares = row.map(squareOf);
    const lines = range(0, Math.max(...squares.map(({ length }) => length)) - 1).map((line) =>
      squares.flatMap((square, column): Piece[] => [
        ...(column > 0 ? [{ text: "│", mark: "empty" as const }] : []),
        square[line] ?? { text: " ".repeat(widths[column] + 2), mark: "open" },
      ]),
    );
    return place === 0 ? lines : [[rule], ...lines];
  });
}

/** That card as plain text, with every letter. */
export function textCardLines(variant: Variant, rows: BingoRows, marks: Marks = {}, free?: string): string[] {
  return textCard(variant, rows, marks, { free }).map((line) =>
    line
      .map(({ text }) => text)
      .join("")
      .trimEnd(),
  );
}
