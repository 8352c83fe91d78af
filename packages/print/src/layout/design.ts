import type { BingoCard } from "@fairdraw/core/bingo/cards";
import type { Variant } from "@fairdraw/core/bingo/variants";
import type { Area, Mark } from "../drawing.ts";
import { boxes, inset } from "./areas.ts";
import { hueAt, type Inks, WHITE } from "./inks.ts";
import type { Lettering } from "./lettering.ts";

/** What every part of an order's pages is drawn with. */
export interface Design {
  lettering: Lettering;
  inks: Inks;
  variant: Variant;
  /** Ready to print. It may be empty. */
  title: string;
  set: string;
}

/** A card's layout, worked out once: what all its cards share, and how to draw the rest of one. */
export interface Template {
  blank: readonly Mark[];
  fillIn: (card: BingoCard) => Mark[];
}

/** A card's numbers, each in the middle of its cell. */
export function numbersIn({ lettering, inks }: Design, cells: readonly Area[], { rows }: BingoCard): Mark[] {
  const [{ width, height }] = cells;
  const style = {
    size: inks.numberShare * Math.min(1.1 * height, width / lettering.typeface.width("88")),
    colour: inks.text,
  };
  return rows
    .flat()
    .flatMap((number, square) => (number === null ? [] : lettering.line(`${number}`, cells[square], style)));
}

/** The columns' letters, if there are any, each on a tile in its cell. */
export function letterTiles({ lettering, inks, variant }: Design, cells: readonly Area[]): Mark[] {
  return variant.letters.flatMap((letter, column) => {
    const side = Math.min(cells[column].width, cells[column].height);
    const { bright, deep } = hueAt(inks, column);
    const isReversed = inks.headings === "reversed";
    const tile = boxes(inset(cells[column], 0.03 * side), { radius: 0.2 * side, fill: isReversed ? deep : bright });
    const text = lettering.line(letter, cells[column], { size: 0.74 * side, colour: isReversed ? WHITE : inks.text });
    return inks.headings === "bare" ? [text] : [tile, text];
  });
}
