import { range } from "@fairdraw/core/base";
import type { Pattern } from "@fairdraw/core/bingo/cards";
import { type EveningSettings, pageOfGame } from "@fairdraw/core/bingo/evening";
import { type Grid, squaresOf } from "@fairdraw/core/bingo/variants";
import type { RoomWords } from "@fairdraw/core/room-words";
import type { Area, Mark } from "../drawing.ts";
import { boxes, cellsOf, cutLeft, cutTop, inset } from "./areas.ts";
import type { Design } from "./design.ts";
import type { PrintedGame } from "./games.ts";
import type { Hue } from "./inks.ts";

/** What one page of every book is for. */
export interface BookPage {
  /** Such as `Game 3`. */
  heading: string;
  /** The patterns and their prizes, in words. */
  caption: string;
  patterns: Pattern[];
}

/** A band that names a page's game: what all books share, and what one says. */
export interface GameBand {
  blank: Mark[];
  /** Says whose it is, as in `Book 7`. */
  label: (text: string) => Mark;
}

const MOST_PICTURES = 4;
/** In heights of a band. */
const GAP = 0.14;
const UNMARKED = "#cccccc";

/** What a page, counted from 1, is for. A book may have a page to spare, or use one for several games. */
export function describeBookPage(
  evening: EveningSettings,
  games: readonly PrintedGame[],
  page: number,
  { say, list }: RoomWords,
): BookPage {
  const numbers = games.map((_, place) => place + 1).filter((game) => pageOfGame(evening, game) === page);
  if (numbers.length === 0)
    return { heading: say("page-number", { page }), caption: say("for-an-extra-game"), patterns: [] };
  const played = numbers.map((game) => games[game - 1]);
  return {
    heading:
      numbers.length === 1
        ? say("game-number", { game: numbers[0] })
        : say("game-numbers", { games: list(numbers.map(String)) }),
    caption: played.map((game) => game.caption).join("; "),
    patterns: played.flatMap((game) => game.patterns),
  };
}

/** The first of a pattern's winning shapes, as a small card. */
function picture({ shapes }: Pattern, grid: Grid, area: Area, hue: Hue): Mark[] {
  const squares = cellsOf(area, grid).map((cell) => inset(cell, 0.08 * cell.width));
  const marked = squaresOf(shapes[0]).map((square) => squares[square]);
  return [boxes(squares, { fill: UNMARKED }), boxes(marked, { fill: hue.deep })];
}

/** Where a band has its pictures, its heading and its caption. */
function placesIn(
  area: Area,
  { patterns }: BookPage,
  { rows, columns }: Grid,
): { pictures: Area[]; top: Area; under: Area } {
  const gap = GAP * area.height;
  let rest = inset(area, gap, 0.1 * area.height);
  const count = Math.min(patterns.length, MOST_PICTURES);
  const square = Math.min(rest.height / Math.max(5, rows), (0.4 * area.width) / count / columns);
  const pictures = range(1, count).map(() => {
    const [place, beside] = cutLeft(rest, square * columns, 1.3 * gap);
    rest = beside;
    return inset(place, 0, (place.height - square * rows) / 2);
  });
  const [top, under] = cutTop(rest, 0.52 * rest.height);
  return { pictures, top, under };
}

/** How much taller than `area` a book's bands must be, to keep the longest of their captions out of small print. */
export function growthOfBands({ lettering, variant }: Design, pages: readonly BookPage[], area: Area): number {
  const growths = pages.map((page) => {
    const { width, height } = placesIn(area, page, variant.grid).under;
    return lettering.heightFor(page.caption, width, height, 2.5 * height, Math.max(7, 0.5 * height)) - height;
  });
  return Math.max(...growths);
}

/**
 * Lays out the band with a page's patterns, its game and the book's number.
 * @param growth More room for the caption, under `area`.
 */
export function gameBand(
  { lettering, inks, variant }: Design,
  page: BookPage,
  area: Area,
  hue: Hue,
  growth: number = 0,
): GameBand {
  const gap = GAP * area.height;
  const { pictures, top, under } = placesIn(area, page, variant.grid);
  const grown = (part: Area): Area => ({ ...part, height: part.height + growth });
  const [game, book] = cutLeft(top, 0.48 * top.width, gap);
  const style = { size: 0.8 * top.height, colour: inks.text };
  const blank = [
    boxes(grown(area), { radius: gap, fill: hue.pale }),
    ...pictures.flatMap((place, at) =>
      picture(page.patterns[at], variant.grid, { ...place, y: place.y + growth / 2 }, hue),
    ),
    ...lettering.block(page.heading, game, { ...style, size: 0.79 * top.height, align: "left" }),
    ...lettering.block(page.caption, grown(under), { ...style, size: 0.7 * under.height, align: "left" }),
  ];
  return { blank, label: (text) => lettering.line(text, book, { ...style, align: "right" }) };
}
