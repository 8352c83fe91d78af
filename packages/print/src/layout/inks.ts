import type { Variant } from "@fairdraw/core/bingo/variants";
import type { Look } from "../order.ts";

/** A colour that dark text reads on, even in grey, with its paler and its deeper form. */
export interface Hue {
  bright: string;
  pale: string;
  deep: string;
  /** Whether the deep form is the one that it is known by, so that a heading is white on that. */
  isDark?: boolean;
}

/** What a look is printed with. */
export interface Inks {
  text: string;
  softText: string;
  rule: string;
  /** For the columns' letters, and for one game or strip after another. */
  hues: readonly Hue[];
  /** The evening's own hue, which takes the place of those, except that the games of a book still differ. */
  accent?: Hue;
  /** For whatever is in no book or strip. */
  usualHue: Hue;
  /** Whether a heading is white on its deep hue, dark on its bright one, or just text. */
  headings: "reversed" | "filled" | "bare";
  /** How heavy the lines are. */
  weight: number;
  /** How much of a square's width two digits may take. Past 0.82, neighbours read as one number. */
  numberShare: number;
  /** How large the id and the set's code are. */
  labelScale: number;
  /** The least size, in points, at which a square's text counts as readable. */
  smallestText: number;
}

/** The colour of the paper. */
export const WHITE = "#ffffff";
/** For whatever a camera or a weak eye must read. */
export const BLACK = "#000000";

const GREEN: Hue = { bright: "#74dda1", pale: "#def7e8", deep: "#14713f" };
const GREY: Hue = { bright: WHITE, pale: WHITE, deep: "#555555" };
const BLACK_ON_WHITE: Hue = { bright: WHITE, pale: WHITE, deep: BLACK };

/** The hues of columns that are known by their colours. */
export const COLUMN_HUES: Readonly<Record<Variant["colours"][number], Hue>> = {
  red: { bright: "#ff8577", pale: "#ffcdc6", deep: "#b5301f" },
  yellow: { bright: "#ffd93d", pale: "#fff3ad", deep: "#7d6200" },
  blue: { bright: "#6db8ff", pale: "#c7e3ff", deep: "#1560a8" },
  white: { bright: WHITE, pale: WHITE, deep: "#44524c" },
};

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
      GREEN,
      { bright: "#ffb85c", pale: "#ffefd6", deep: "#9a5400" },
    ],
    usualHue: GREEN,
    headings: "filled",
    weight: 1,
    numberShare: 0.66,
    labelScale: 1,
    smallestText: 6,
  },
  "ink-saving": {
    text: "#333333",
    softText: "#555555",
    rule: "#999999",
    hues: [GREY],
    usualHue: GREY,
    headings: "bare",
    weight: 0.6,
    numberShare: 0.58,
    labelScale: 1,
    smallestText: 6,
  },
  "high-contrast": {
    text: BLACK,
    softText: BLACK,
    rule: BLACK,
    hues: [BLACK_ON_WHITE],
    usualHue: BLACK_ON_WHITE,
    headings: "reversed",
    weight: 2,
    numberShare: 0.82,
    labelScale: 1.25,
    smallestText: 12,
  },
};

/** The hue of the game at a place, counted from 0. */
export function hueOfGame({ hues }: Inks, place: number): Hue {
  return hues[place % hues.length];
}

/** The hue of the column or strip at a place, counted from 0. */
export function hueAt(inks: Inks, place: number): Hue {
  return inks.accent ?? hueOfGame(inks, place);
}
