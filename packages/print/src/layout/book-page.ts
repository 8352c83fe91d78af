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

/** Lays out the band with a page's patterns, its game and the book's number. */
export function gameBand({ lettering, inks, variant }: Design, page: BookPage, area: Area, hue: Hue): GameBand {
  const gap = 0.14 * area.height;
  const blank: Mark[] = [boxes(area, { radius: gap, fill: hue.pale })];
  let rest = inset(area, gap, 0.1 * area.height);
  const { rows, columns } = variant.grid;
  const shown = page.patterns.slice(0, MOST_PICTURES);
  for (const pattern of shown) {
    const square = Math.min(rest.height / Math.max(5, rows), (0.4 * area.width) / shown.length / columns);
    const [place, beside] = cutLeft(rest, square * columns, 1.3 * gap);
    blank.push(...picture(pattern, variant.grid, inset(place, 0, (place.height - square * rows) / 2), hue));
    rest = beside;
  }
  const [top, under] = cutTop(rest, 0.52 * rest.height);
  const [game, book] = cutLeft(top, 0.48 * top.width, gap);
  const style = { size: 0.8 * top.height, colour: inks.text };
  blank.push(
    ...lettering.block(page.heading, game, { ...style, size: 0.79 * top.height, align: "left" }),
    ...lettering.block(page.caption, under, { ...style, size: 0.7 * under.height, align: "left" }),
  );
  return { blank, label: (text) => lettering.line(text, book, { ...style, align: "right" }) };
}
