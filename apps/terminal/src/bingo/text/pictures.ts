import { type BingoCard, type CardResult, type Pattern, winningNumbers } from "@fairdraw/core/bingo/cards";
import { type BingoRows, layoutOf, pictureRows, shapeOf, type Variant } from "@fairdraw/core/bingo/variants";
import type { RoomWords } from "@fairdraw/core/room-words";
import { BRACKETS, type Mark, type Marks, markOf } from "./marks.ts";

/** Writes the items of a kind of bingo for a grid, all equally wide. Under letters an item needs none of its own. */
export function squareWriter({
  board,
  letters,
  nameOf,
}: Variant): (item: number | string, mark?: keyof typeof BRACKETS) => string {
  const labelOf = letters.length > 0 ? String : nameOf;
  const width = Math.max(2, ...board.flat().map((item) => labelOf(item).length));
  return (item, mark = "open") => {
    if (typeof item === "string") return item.padStart(width + 1).padEnd(width + 2);
    return BRACKETS[mark][0] + labelOf(item).padStart(width) + BRACKETS[mark][1];
  };
}

/** A card's squares as text, row by row. A star stands for a word too long for the free square. */
export function squaresAsText(
  variant: Variant,
  rows: BingoRows,
  marks: Marks,
  blank: string,
  { say }: RoomWords,
): { text: string; mark: Mark }[][] {
  const write = squareWriter(variant);
  const free = say("free-square").length > write("").length ? "*" : say("free-square");
  return rows.map((row) =>
    row.map((item) => {
      if (item === null) return { text: write(variant.free ? free : blank), mark: "empty" };
      const mark = markOf(item, marks);
      return { text: write(item, mark), mark };
    }),
  );
}

/** The marks of a checked card. */
export function marksOf(card: BingoCard, result: CardResult, called: readonly number[]): Marks {
  return { lit: winningNumbers(card, result), missing: result.missing, called };
}

/** What those marks mean. */
export function cardLegend({ wins }: CardResult, { say }: RoomWords): string {
  return say("card-legend", { wins });
}

/** A checked card as plain text, with its legend. */
export async function cardLines(
  variant: Variant,
  card: BingoCard,
  result: CardResult,
  calls: readonly number[],
  words: RoomWords,
): Promise<string[]> {
  const [marks, legend] = [marksOf(card, result, calls), cardLegend(result, words)];
  // The tables that measure text are slow to load, and numbers do without them.
  if (variant.showsText)
    return [
      ...(await import("./text-card.ts")).textCardLines(variant, card.rows, marks, words.say("free-square")),
      legend,
    ];
  const heading = variant.letters.map((letter) => squareWriter(variant)(letter));
  const rows = squaresAsText(variant, card.rows, marks, ".", words).map((row) => row.map(({ text }) => text));
  return [...[heading, ...rows].map((row) => row.join(" ").trimEnd()).filter(Boolean), legend];
}

/** One of a pattern's shapes as rows of `X` and `.`, with a space between squares. */
export function patternRows(pattern: Pattern): string[] {
  return pictureRows(pattern.shapes[0], layoutOf(pattern).grid).map((row) => [...row].join(" "));
}

/** How a host types a pattern of their own: the number of rows in words, and an example. */
export function gridExample({ grid }: Variant): { rows: string; example: string } {
  const hook = pictureRows(shapeOf([0, 1, 2, grid.columns, 2 * grid.columns]), grid).join("/");
  return {
    rows: `${["three", "four", "five"][grid.rows - 3] ?? grid.rows} rows`,
    example: `Hook: ${hook} turn mirror`,
  };
}
