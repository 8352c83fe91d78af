import { squaresOf, type Variant } from "@fairdraw/core/bingo/variants";
import type { Area, Mark, Part } from "../drawing.ts";
import { boxes, cellsOf, cutLeft, cutTop, inset, rulesOf, squareIn } from "./areas.ts";
import { type BookPage, gameBand, growthOfBands } from "./book-page.ts";
import type { Design, Template } from "./design.ts";
import { columnTiles, hasColumnNames, placeLogo, tile } from "./headings.ts";
import { COLUMN_HUES, type Hue, WHITE } from "./inks.ts";
import { numbersIn, type Squares } from "./squares.ts";

/** A page of a book, and the book that each of its cards is in. */
export interface InBook {
  page: BookPage;
  /** All of the book's pages, whose grids are of one size. */
  pages: readonly BookPage[];
  bookOf: (card: number) => number;
}

/** The heights of a row of letters and of one that names colours, in those of another row. */
const [LETTER_ROW, COLOUR_ROW] = [0.8, 0.36];
/** The most height that a row has, in widths of a column. */
const TALLEST_ROW = 1.12;

function freeSquare({ lettering, inks, words }: Design, cell: Area, hue: Hue): Mark[] {
  const free = words.say("free-square").toUpperCase();
  const disc = squareIn(inset(cell, 0.08 * cell.height));
  if (inks.headings !== "filled") return [lettering.line(free, disc, { size: disc.width, colour: inks.text })];
  return [
    boxes(disc, { radius: disc.width / 2, fill: hue.deep }),
    lettering.line(free, inset(disc, 0.13 * disc.width), { size: disc.width, colour: WHITE }),
  ];
}

/** The squares that a game's player needs, if there is just one way to win and it is not the whole card. */
function squaresToShade({ patterns }: BookPage, { grid, free }: Variant): number[] {
  const squares = patterns.length === 1 && patterns[0].shapes.length === 1 ? squaresOf(patterns[0].shapes[0]) : [];
  return squares.length < grid.rows * grid.columns - squaresOf(free).length ? squares : [];
}

/** The logo and the title. A card with nothing over its columns has its title on a banner. */
function head(design: Design, area: Area, hue: Hue, unit: number): Mark[] {
  const { lettering, inks, variant, title, logo } = design;
  const isPlain = hasColumnNames(variant);
  if (isPlain && title === "" && logo) return [{ kind: "picture", source: logo.source, area: inset(area, 0, unit) }];
  const [marks, rest] = placeLogo(design, area, isPlain ? unit : 0);
  if (isPlain) return [...marks, ...lettering.block(title, rest, { size: 7.5 * unit, colour: inks.text })];
  const [banner, colour] = tile(inks, rest, 3 * unit, hue);
  const style = { size: (title === "" ? 11 : 8.5) * unit, colour };
  return [...marks, ...banner, ...lettering.block(title || "B I N G O", inset(rest, 2.5 * unit, 0.5 * unit), style)];
}

/** What lies behind the squares: the columns' colours, and the shape that a book's page is played for. */
function backdrop({ inks, variant }: Design, cells: readonly Area[], needed: number[], hue: Hue, unit: number): Mark[] {
  const radius = 2 * unit;
  const colours = inks.headings === "filled" ? variant.colours : [];
  const tints = colours.map((colour, column) => {
    const inColumn = cells.filter((_, square) => square % colours.length === column);
    return boxes(
      inColumn.map((cell) => inset(cell, unit)),
      { radius, fill: COLUMN_HUES[colour].pale },
    );
  });
  if (needed.length === 0) return tints;
  const paint = tints.length > 0 ? { pen: { colour: inks.text, width: 0.7 * unit } } : { fill: hue.pale };
  return [
    ...tints,
    boxes(
      needed.map((square) => inset(cells[square], unit)),
      { radius, ...paint },
    ),
  ];
}

/**
 * Lays out a card that stands alone: its title, a book's game, the columns' names, the grid, and its set and id.
 * @param squaresFor Gives a list's items as they are drawn in a cell.
 */
export function cardTemplate(
  design: Design,
  area: Area,
  hue: Hue,
  inBook: InBook | null,
  squaresFor: (cell: Area) => Squares,
): Template {
  const { lettering, inks, variant, title, labels, sponsor, logo } = design;
  const { rows, columns } = variant.grid;
  const namesRow = variant.letters.length > 0 ? LETTER_ROW : variant.colours.length > 0 ? COLOUR_ROW : 0;
  const unit = Math.min(area.width, area.height / 1.25) / 100;
  const leastHead = (logo || namesRow === 0 ? 16 : title === "" ? 0 : 13) * unit;
  const headHeight = lettering.heightFor(title, area.width, leastHead, 0.25 * area.height);
  const usualBand = { ...area, height: 14.6 * unit };
  const growth = inBook ? growthOfBands(design, inBook.pages, usualBand) : 0;
  const bandHeight = inBook ? usualBand.height + growth + 2.4 * unit : 0;
  const footHeight = 9 * unit * inks.labelScale;
  const sponsorHeight = sponsor === "" ? 0 : lettering.heightFor(sponsor, area.width, 5.5 * unit, 0.1 * area.height);
  const around = headHeight + bandHeight + footHeight + sponsorHeight + 1.5 * unit;
  const rowHeight = Math.min((area.height - around) / (rows + namesRow), (TALLEST_ROW * area.width) / columns);
  const used = inset(area, 0, (area.height - around - (rows + namesRow) * rowHeight) / 2);

  const [headArea, underHead] = cutTop(used, headHeight);
  const [bandArea, underBand] = cutTop(underHead, bandHeight);
  const [names, underNames] = cutTop(underBand, namesRow * rowHeight, 1.5 * unit);
  const [grid, underGrid] = cutTop(underNames, rows * rowHeight);
  const [foot, sponsorArea] = cutTop(underGrid, footHeight);
  const [setArea, idArea] = cutLeft(inset(foot, unit, 0), 0.5 * foot.width, 2 * unit);
  const cells = cellsOf(grid, variant.grid);
  const band = inBook && gameBand(design, inBook.page, { ...usualBand, y: bandArea.y + 1.2 * unit }, hue, growth);
  const squares = variant.showsText ? squaresFor(cells[0]) : null;
  const label = unit * inks.labelScale;

  return {
    blank: [
      ...head(design, headArea, hue, unit),
      ...(band?.blank ?? []),
      ...columnTiles(design, cellsOf(names, { rows: 1, columns })),
      ...backdrop(design, cells, inBook ? squaresToShade(inBook.page, variant) : [], hue, unit),
      rulesOf(grid, variant.grid, { colour: inks.rule, width: 0.28 * unit * inks.weight }),
      boxes(grid, { radius: 3 * unit, pen: { colour: hue.deep, width: 0.55 * unit * inks.weight } }),
      ...squaresOf(variant.free).flatMap((square) => freeSquare(design, cells[square], hue)),
      lettering.line(labels.set, setArea, { size: 4 * label, colour: inks.softText, align: "left" }),
      ...lettering.block(sponsor, sponsorArea, { size: 3.8 * unit, colour: inks.softText }),
    ],
    misfits: squares?.misfits ?? [],
    fillIn(card) {
      const items = (squares ? card.rows.flat() : []).flatMap((item, square): Part | [] =>
        squares && item !== null ? { x: cells[square].x, y: cells[square].y, marks: squares.marks[item - 1] } : [],
      );
      const marks = [
        ...(squares ? [] : numbersIn(design, cells, card)),
        lettering.line(labels.card(card.id), idArea, {
          size: 5.8 * label,
          colour: inks.text,
          align: "right",
        }),
        ...(band ? [band.label(labels.book(inBook.bookOf(card.number)))] : []),
      ];
      return [...items, { x: 0, y: 0, marks }];
    },
  };
}
