import type { Language } from "@fairdraw/core/languages";

/** A rectangle, in points from the top left. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How a line or an outline is drawn. Colours are written `#rrggbb`. */
export interface Pen {
  colour: string;
  width: number;
  /** The length of each dash and of each gap. */
  dash?: number;
}

/** Rectangles that are painted in one go, so that no seam shows where they touch. */
export interface Boxes {
  kind: "boxes";
  areas: readonly Area[];
  radius: number;
  fill?: string;
  pen?: Pen;
}

/** Straight lines, each from one point to another. */
export interface Lines {
  kind: "lines";
  lines: readonly (readonly [x1: number, y1: number, x2: number, y2: number])[];
  pen: Pen;
}

/** One line of text, placed by the left end of its baseline. */
export interface Text {
  kind: "text";
  text: string;
  x: number;
  y: number;
  size: number;
  colour: string;
  /** Whether it is part of a paragraph that is read from right to left. */
  rtl?: boolean;
}

/** An image, as large as fits in the middle of an area. */
export interface Picture {
  kind: "picture";
  /** A PNG or JPEG image, as a `data:` address. */
  source: string;
  area: Area;
}

/** All that a back end has to be able to draw. */
export type Mark = Boxes | Lines | Text | Picture;

/** Marks that are placed together, from a corner of their own. Many parts may share one list of marks. */
export interface Part {
  x: number;
  y: number;
  marks: readonly Mark[];
}

/** A page, ready to become PDF or SVG. Later marks lie on top. */
export interface Page {
  width: number;
  height: number;
  parts: Part[];
}

/** A page of marks that are placed from its own corner. */
export function pageOf({ width, height }: Area, marks: readonly Mark[]): Page {
  return { width, height, parts: [{ x: 0, y: 0, marks }] };
}

/** An order's pages, each drawn when it is asked for. */
export interface Pages {
  /** The document's name. */
  title: string;
  language: Language;
  count: number;
  /** A page by its place, counted from 0. */
  page: (place: number) => Page;
  /** What the host should know before printing them. */
  warnings: string[];
  /** Whether they have text that only the device's own fonts can set, so that they cannot become a PDF. */
  needsBrowser: boolean;
}
