import { range } from "@fairdraw/core/base";
import type { Area, Boxes, Lines, Pen } from "../drawing.ts";

/** How an area is divided. */
export interface Division {
  rows: number;
  columns: number;
}

/** An area with a margin taken off. */
export function inset({ x, y, width, height }: Area, across: number, down: number = across): Area {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** The top of an area, and what is left under it after a gap. */
export function cutTop(area: Area, height: number, gap: number = 0): [top: Area, rest: Area] {
  return [
    { ...area, height },
    { ...area, y: area.y + height + gap, height: area.height - height - gap },
  ];
}

/** The left of an area, and what is left beside it after a gap. */
export function cutLeft(area: Area, width: number, gap: number = 0): [left: Area, rest: Area] {
  return [
    { ...area, width },
    { ...area, x: area.x + width + gap, width: area.width - width - gap },
  ];
}

/** The right of an area, and what is left beside it after a gap. */
export function cutRight(area: Area, width: number, gap: number = 0): [right: Area, rest: Area] {
  const [rest, right] = cutLeft(area, area.width - width - gap, gap);
  return [right, rest];
}

/** The bottom of an area, and what is left over it after a gap. */
export function cutBottom(area: Area, height: number, gap: number = 0): [bottom: Area, rest: Area] {
  const [rest, bottom] = cutTop(area, area.height - height - gap, gap);
  return [bottom, rest];
}

/** The largest square in the middle of an area. */
export function squareIn(area: Area): Area {
  const side = Math.min(area.width, area.height);
  return inset(area, (area.width - side) / 2, (area.height - side) / 2);
}

/** An area's equal cells, in reading order. */
export function cellsOf(area: Area, { rows, columns }: Division): Area[] {
  const [width, height] = [area.width / columns, area.height / rows];
  return range(0, rows * columns - 1).map((cell) => ({
    x: area.x + (cell % columns) * width,
    y: area.y + Math.floor(cell / columns) * height,
    width,
    height,
  }));
}

/** The lines between an area's cells. */
export function rulesOf({ x, y, width, height }: Area, { rows, columns }: Division, pen: Pen): Lines {
  const between = (count: number): number[] => range(1, count - 1).map((line) => line / count);
  const across = between(rows).map((share) => [x, y + share * height, x + width, y + share * height] as const);
  const down = between(columns).map((share) => [x + share * width, y, x + share * width, y + height] as const);
  return { kind: "lines", lines: [...across, ...down], pen };
}

/** One rectangle or several, filled, outlined or both. */
export function boxes(areas: Area | readonly Area[], paint: Partial<Pick<Boxes, "radius" | "fill" | "pen">>): Boxes {
  return { kind: "boxes", areas: [areas].flat(), radius: 0, ...paint };
}
