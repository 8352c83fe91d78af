import type { Area, Text } from "../drawing.ts";
import type { Typeface } from "../typeface.ts";
import { lettersOf, wordsOf } from "./line-breaks.ts";

/** How text is set in an area. */
export interface TextStyle {
  /** In points. Text that does not fit gets less. */
  size: number;
  colour: string;
  align?: keyof typeof ALIGNMENTS;
  /** Rather than go under this size, a long word is split. */
  floor?: number;
}

/** How a text fits an area. */
export interface Fit {
  lines: string[];
  size: number;
  splitsWord: boolean;
}

const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 };
/** From one baseline to the next, for a size of 1. */
export const LINE_HEIGHT = 1.25;
const SHRINK = 0.96;
/** Under this size, text is given more room if there is any, and a long word is split. */
const SMALL_PRINT = 7;
/** A word that must be split anyway may be this much over the floor. */
const ONCE_SPLIT = 1.4;
/** An area with no height, such as that of an empty line, holds nothing at any size. */
const SPECK = 0.1;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Sets text in areas. */
export class Lettering {
  readonly typeface: Typeface;
  readonly #letters = new Map<string, string[]>();

  constructor(typeface: Typeface) {
    this.typeface = typeface;
  }

  /** One line, halfway down its area, and shrunk if it is too wide. */
  line(text: string, area: Area, { size: wanted, colour, align = "centre" }: TextStyle): Text {
    const width = this.typeface.width(text);
    const size = Math.min(wanted, area.width / width);
    const x = area.x + ALIGNMENTS[align] * (area.width - width * size);
    return { kind: "text", text, x, y: area.y + (area.height + this.typeface.capHeight * size) / 2, size, colour };
  }

  /** Text of any length, wrapped and shrunk until all of it fits. */
  block(text: string, area: Area, style: TextStyle, { lines, size }: Fit = this.fit(text, area, style)): Text[] {
    const height = LINE_HEIGHT * size;
    const top = area.y + (area.height - lines.length * height) / 2;
    const rtl = STARTS_RIGHT_TO_LEFT.test(text);
    return lines.map((line, place) => ({
      ...this.line(line, { ...area, y: top + place * height, height }, { ...style, size }),
      rtl,
    }));
  }

  /** The height to give some text: `least`, or as much more as keeps it out of small print, up to `most`. */
  heightFor(text: string, width: number, least: number, most: number, size: number = SMALL_PRINT): number {
    return Math.min(most, Math.max(least, this.#wrap(wordsOf(text), width / size).length * LINE_HEIGHT * size));
  }

  /** The largest size, up to the one wanted, at which all of a text is in an area, and its lines at that size. */
  fit(text: string, { width, height }: Area, style: Pick<TextStyle, "size" | "floor">): Fit {
    const { size: largest, floor = SMALL_PRINT } = style;
    const words = wordsOf(text);
    const wholeUpTo = words.map((word) => width / this.typeface.width(word.trimEnd()));
    let size = Math.min(largest, ...wholeUpTo.map((most) => (most < floor ? ONCE_SPLIT * floor : most)));
    let lines = this.#wrap(words, width / size);
    while (lines.length * LINE_HEIGHT * size > height && size > SPECK) {
      size = size > floor ? Math.max(floor, size * SHRINK) : size * SHRINK;
      lines = this.#wrap(words, width / size);
    }
    return { lines, size, splitsWord: wholeUpTo.some((most) => 1.001 * most < size) };
  }

  #wrap(words: readonly string[], room: number): string[] {
    const lines: string[] = [];
    let left = 0;
    for (const piece of words.flatMap((word) => this.#split(word, room))) {
      if (lines.length === 0 || this.typeface.width(piece.trimEnd()) > left) {
        lines.push("");
        left = room;
      }
      lines[lines.length - 1] += piece;
      left -= this.typeface.width(piece);
    }
    return lines.map((line) => line.trimEnd());
  }

  /** A word in as few pieces as fit a line, and of much the same length, so that no letter is left alone. */
  #split(word: string, room: number): string[] {
    // The allowance keeps a word whole at the very size that was chosen to fit it.
    if (this.typeface.width(word.trimEnd()) <= 1.001 * room) return [word];
    const letters = this.#letters.get(word) ?? lettersOf(word.trimEnd());
    this.#letters.set(word, letters);
    const widths = letters.map((letter) => this.typeface.width(letter));
    let rest = widths.reduce((all, width) => all + width, 0);
    const pieces: string[] = [];
    for (let next = 0; next < letters.length; ) {
      const share = rest / Math.ceil(rest / (SHRINK * room));
      let [piece, width] = [letters[next], widths[next++]];
      while (next < letters.length && width + widths[next] <= Math.min(room, share + widths[next] / 2)) {
        piece += letters[next];
        width += widths[next++];
      }
      pieces.push(piece);
      rest -= width;
    }
    return pieces.with(-1, pieces[pieces.length - 1] + word.slice(word.trimEnd().length));
  }
}
