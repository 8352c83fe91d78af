import { squaresOf, type Variant } from "@fairdraw/core/bingo/variants";
import type { Area, Mark } from "../drawing.ts";
import { boxes, cellsOf, cutLeft, cutTop, inset, rulesOf, squareIn } from "./areas.ts";
import { type BookPage, gameBand } from "./book-page.ts";
import { type Design, letterTiles, numbersIn, type Template } from "./design.ts";
import { type Hue, WHITE } from "./inks.ts";

/** A page of a book, and the book that each of its cards is in. */
export interface InBook {
  page: BookPage;
  bookOf: (card: number) => number;
}

/** The height of the letters' row, and the most that any other row has, in widths of a column. */
const [LETTER_ROW, TALLEST_ROW] = [0.8, 1.12];

function freeSquare({ lettering, inks }: Design, cell: Area, hue: Hue): Mark[] {
  const disc = squareIn(inset(cell, 0.08 * cell.height));
  if (inks.headings !== "filled") return [lettering.line("FREE", disc, { size: disc.width, colour: inks.text })];
  return [
    boxes(disc, { radius: disc.width / 2, fill: hue.deep }),
    lettering.line("FREE", inset(disc, 0.13 * disc.width), { size: disc.width, colour: WHITE }),
  ];
}

/** The squares that a game's player needs, if there is just one way to win and it is not the whole card. */
function squaresToShade({ patterns }: BookPage, { grid, free }: Variant): number[] {
  const squares = patterns.length === 1 && patterns[0].shapes.length === 1 ? squaresOf(patterns[0].shapes[0]) : [];
  return squares.length < grid.rows * grid.columns - squaresOf(free).length ? squares : [];
}

/** Lays out a card that stands alone: its title, a book's game, the letters, the grid, and its set and id. */
export function cardTemplate(design: Design, area: Area, hue: Hue, inBook: InBook | null): Template {
  const { lettering, inks, variant, title, set } = design;
  const { rows, columns } = variant.grid;
  const letterRow = variant.letters.length > 0 ? LETTER_ROW : 0;
  const unit = Math.min(area.width, area.height / 1.25) / 100;
  const titleHeight = title === "" ? 0 : lettering.heightFor(title, area.width, 13 * unit, 0.25 * area.height);
  const bandHeight = inBook ? 17 * unit : 0;
  const footHeight = 9 * unit * inks.labelScale;
  const around = titleHeight + bandHeight + footHeight + 1.5 * unit;
  const rowHeight = Math.min((area.height - around) / (rows + letterRow), (TALLEST_ROW * area.width) / columns);
  const used = inset(area, 0, (area.height - around - (rows + letterRow) * rowHeight) / 2);

  const [titleArea, underTitle] = cutTop(used, titleHeight);
  const [bandArea, underBand] = cutTop(underTitle, bandHeight);
  const [letters, underLetters] = cutTop(underBand, letterRow * rowHeight, 1.5 * unit);
  const [grid, foot] = cutTop(underLetters, rows * rowHeight);
  const [setArea, idArea] = cutLeft(inset(foot, unit, 0), 0.5 * foot.width, 2 * unit);
  const cells = cellsOf(grid, variant.grid);
  const band = inBook && gameBand(design, inBook.page, inset(bandArea, 0, 1.2 * unit), hue);
  const shaded = inBook ? squaresToShade(inBook.page, variant).map((square) => inset(cells[square], unit)) : [];
  const label = unit * inks.labelScale;

  return {
    blank: [
      ...lettering.block(title, titleArea, { size: 7.5 * unit, colour: inks.text }),
      ...(band?.blank ?? []),
      ...letterTiles(design, cellsOf(letters, { rows: 1, columns })),
      ...(shaded.length > 0 ? [boxes(shaded, { radius: 2 * unit, fill: hue.pale })] : []),
      rulesOf(grid, variant.grid, { colour: inks.rule, width: 0.28 * unit * inks.weight }),
      boxes(grid, { radius: 3 * unit, pen: { colour: hue.deep, width: 0.55 * unit * inks.weight } }),
      ...squaresOf(variant.free).flatMap((square) => freeSquare(design, cells[square], hue)),
      lettering.line(`Set ${set}`, setArea, { size: 4 * label, colour: inks.softText, align: "left" }),
    ],
    fillIn: (card) => [
      ...numbersIn(design, cells, card),
      lettering.line(`${variant.heading} ${card.id}`, idArea, { size: 5.8 * label, colour: inks.text, align: "right" }),
      ...(band ? [band.bookNumber(inBook.bookOf(card.number))] : []),
    ],
  };
}
