import type { Look } from "../order.ts";

/** A colour that dark text reads on, even in grey, with its paler and its deeper form. */
export interface Hue {
  bright: string;
  pale: string;
  deep: string;
}

/** What a look is printed with. */
export interface Inks {
  text: string;
  softText: string;
  rule: string;
  /** For the columns' letters, and for one game or strip after another. */
  hues: readonly Hue[];
  /** Whether a heading is white on its deep hue, dark on its bright one, or just text. */
  headings: "reversed" | "filled" | "bare";
  /** How heavy the lines are. */
  weight: number;
  /** How much of a square's width two digits may take. */
  numberShare: number;
  /** How large the id and the set's code are. */
  labelScale: number;
}

/** The colour of the paper. */
export const WHITE = "#ffffff";
/** For whatever a camera or a weak eye must read. */
export const BLACK = "#000000";

/** The inks of each look. The hues are those of the site's five columns. */
export const INKS: Readonly<Record<Look, Inks>> = {
  colour: {
    text: "#17231f",
    softText: "#44524c",
    rule: "#8b9791",
    hues: [
      { bright: "#7cc1ff", pale: "#e0f0ff", deep: "#1560a8" },
      { bright: "#ff9a8e", pale: "#ffe7e3", deep: "#b5301f" },
      { bright: "#cfb0ff", pale: "#f0e7ff", deep: "#6a3fb5" },
      { bright: "#74dda1", pale: "#def7e8", deep: "#14713f" },
      { bright: "#ffb85c", pale: "#ffefd6", deep: "#9a5400" },
    ],
    headings: "filled",
    weight: 1,
    numberShare: 0.66,
    labelScale: 1,
  },
  "ink-saving": {
    text: "#333333",
    softText: "#555555",
    rule: "#999999",
    hues: [{ bright: WHITE, pale: WHITE, deep: "#555555" }],
    headings: "bare",
    weight: 0.6,
    numberShare: 0.58,
    labelScale: 1,
  },
  "high-contrast": {
    text: BLACK,
    softText: BLACK,
    rule: BLACK,
    hues: [{ bright: WHITE, pale: WHITE, deep: BLACK }],
    headings: "reversed",
    weight: 2,
    numberShare: 0.76,
    labelScale: 1.25,
  },
};

/** The hue of the column, game or strip at a place, counted from 0. */
export function hueAt({ hues }: Inks, place: number): Hue {
  return hues[place % hues.length];
}
