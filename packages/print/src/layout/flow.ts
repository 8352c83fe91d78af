import { sum } from "@fairdraw/core/base";
import type { Area, Mark } from "../drawing.ts";
import { cutTop } from "./areas.ts";
import type { Design } from "./design.ts";

/** A line of a table, which is drawn once it has a place. */
export interface Row {
  height: number;
  draw: (area: Area) => Mark[];
}

/** Rows that run down one column and on into the next. */
export interface Table {
  columns: number;
  rows: readonly Row[];
  /** Whether it starts under the table before it, even if it then runs over. */
  runsOn?: boolean;
}

const HEADING = 22;
const COLUMN_GAP = 16;
const TABLE_GAP = 10;

/** How wide each of some columns is. */
export function columnWidth(width: number, columns: number): number {
  return (width - (columns - 1) * COLUMN_GAP) / columns;
}

/** As many rows as go into some columns of a height. */
function fill(rows: readonly Row[], columns: number, height: number): Row[][] {
  const filled: Row[][] = [[]];
  let left = height;
  for (const row of rows) {
    if (row.height > left + 0.001 && left < height) {
      if (filled.length === columns) break;
      filled.push([]);
      left = height;
    }
    filled[filled.length - 1].push(row);
    left -= row.height;
  }
  return filled;
}

/** The same, in columns that end level if all the rows go in. */
function fillEvenly(rows: readonly Row[], columns: number, height: number): Row[][] {
  for (let even = sum(rows.map((row) => row.height)) / columns; even < height; even += 2) {
    const filled = fill(rows, columns, even);
    if (filled.flat().length === rows.length) return filled;
  }
  return fill(rows, columns, height);
}

function drawColumns(filled: readonly Row[][], columns: number, area: Area): Mark[] {
  const width = columnWidth(area.width, columns);
  return filled.flatMap((rows, column) => {
    let y = area.y;
    return rows.flatMap(({ height, draw }) => {
      y += height;
      return draw({ x: area.x + column * (width + COLUMN_GAP), y: y - height, width, height });
    });
  });
}

/**
 * Sets tables one under another, each under its heading, in the same area of as many pages as it takes. A table that
 * would run over starts on a page of its own.
 * @returns For each page, the way to draw it.
 */
export function flow(
  { lettering, inks }: Pick<Design, "lettering" | "inks">,
  tables: readonly (Table & { heading: string })[],
  area: Area,
): (() => Mark[])[] {
  const pages: (() => Mark[])[][] = [];
  let free = { ...area, height: 0 };
  for (const { heading, columns, rows, runsOn } of tables) {
    for (let left = rows; left.length > 0; ) {
      const fitsUnder = (): boolean => fill(left, columns, free.height - HEADING).flat().length === left.length;
      if (free.height < 3 * HEADING || !(runsOn ? HEADING + left[0].height <= free.height : fitsUnder())) {
        pages.push([]);
        free = area;
      }
      const [top, body] = cutTop(free, HEADING);
      const filled = fillEvenly(left, columns, body.height);
      pages[pages.length - 1].push(() => [
        lettering.line(heading, top, { size: 11, colour: inks.text, align: "left" }),
        ...drawColumns(filled, columns, body),
      ]);
      left = left.slice(filled.flat().length);
      const tallest = Math.max(...filled.map((column) => sum(column.map((row) => row.height))));
      free = cutTop(body, left.length > 0 ? body.height : tallest, TABLE_GAP)[1];
    }
  }
  return pages.map((steps) => () => steps.flatMap((draw) => draw()));
}
