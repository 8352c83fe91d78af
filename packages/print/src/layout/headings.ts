import type { Variant } from "@fairdraw/core/bingo/variants";
import type { Area, Mark } from "../drawing.ts";
import { boxes, cutLeft, inset } from "./areas.ts";
import type { Design } from "./design.ts";
import { COLUMN_HUES, type Hue, hueAt, type Inks, WHITE } from "./inks.ts";

/** Whether a kind's columns are known by letters or colours. */
export function hasColumnNames({ letters, colours }: Variant): boolean {
  return letters.length + colours.length > 0;
}

/** What lies behind a heading in this look, and the colour of its text. */
export function tile(inks: Inks, area: Area, radius: number, hue: Hue): [behind: Mark[], colour: string] {
  if (inks.headings === "bare") return [[], inks.text];
  if (inks.headings === "reversed" || hue.isDark) return [[boxes(area, { radius, fill: hue.deep })], WHITE];
  const pen = hue.bright === WHITE ? { colour: inks.rule, width: 0.7 } : undefined;
  return [[boxes(area, { radius, fill: hue.bright, pen })], inks.text];
}

/** The columns' letters or colours, if there are any, each on a tile in its cell. */
export function columnTiles({ lettering, inks, variant, words }: Design, cells: readonly Area[]): Mark[] {
  const colours = variant.colours.map((colour) => words.say("colour-name", { colour }).toUpperCase());
  const names = [...variant.letters, ...colours];
  const widest = Math.max(...names.map((name) => lettering.typeface.width(name)));
  return names.flatMap((name, column) => {
    const [cell, known] = [cells[column], variant.colours.at(column)];
    const side = Math.min(cell.width, cell.height);
    const hue = known && inks.headings === "filled" ? COLUMN_HUES[known] : hueAt(inks, column);
    const [behind, colour] = tile(inks, inset(cell, 0.03 * side), 0.2 * side, hue);
    return [
      ...behind,
      lettering.line(name, cell, { size: Math.min(0.74 * side, (0.8 * cell.width) / widest), colour }),
    ];
  });
}

/** The logo, if there is one, at the left of an area and a margin inside its height, and the room beside it. */
export function placeLogo({ logo }: Design, area: Area, margin: number = 0): [logo: Mark[], rest: Area] {
  if (!logo) return [[], area];
  const width = Math.min(logo.aspect * (area.height - 2 * margin), 0.3 * area.width);
  const [place, rest] = cutLeft(area, width, Math.min(0.2 * area.height, 0.03 * area.width));
  return [[{ kind: "picture", source: logo.source, area: inset(place, 0, margin) }], rest];
}
