import type { Area, Text } from "../drawing.ts";
import type { Typeface } from "../typeface.ts";

/** How text is set in an area. */
export interface TextStyle {
  /** In points. Text that does not fit gets less. */
  size: number;
  colour: string;
  align?: keyof typeof ALIGNMENTS;
}

const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 };
const LINE_HEIGHT = 1.25;
const SHRINK = 0.96;
/** Under this size, text is given more room if there is any, and a long word is broken. */
const SMALL_PRINT = 7;

/** Sets text in areas. */
export class Lettering {
  readonly typeface: Typeface;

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
  block(text: string, area: Area, style: TextStyle): Text[] {
    const { lines, size } = this.#fit(text, area, style.size);
    const height = LINE_HEIGHT * size;
    const top = area.y + (area.height - lines.length * height) / 2;
    return lines.map((line, place) =>
      this.line(line, { ...area, y: top + place * height, height }, { ...style, size }),
    );
  }

  /** The height to give some text: `least`, or as much more as keeps it out of small print, up to `most`. */
  heightFor(text: string, width: number, least: number, most: number): number {
    return Math.min(most, Math.max(least, this.#wrap(text, width / SMALL_PRINT).length * LINE_HEIGHT * SMALL_PRINT));
  }

  #fit(text: string, { width, height }: Area, largest: number): { lines: string[]; size: number } {
    const longestWord = Math.max(...text.split(" ").map((word) => this.typeface.width(word)));
    for (let size = Math.min(largest, Math.max(SMALL_PRINT, width / longestWord)); ; size *= SHRINK) {
      const lines = this.#wrap(text, width / size);
      if (lines.length * LINE_HEIGHT * size <= height) return { lines, size };
    }
  }

  #wrap(text: string, room: number): string[] {
    const lines: string[] = [];
    let left = 0;
    for (const word of text.match(/[^ ]+ */g) ?? []) {
      // The allowance keeps a word whole at the very size that was chosen to fit it.
      const fits = this.typeface.width(word.trimEnd()) <= 1.001 * room;
      for (const piece of fits ? [word] : (word.match(/.\p{M}* */gu) ?? [])) {
        if (lines.length === 0 || this.typeface.width(piece.trimEnd()) > left) {
          lines.push("");
          left = room;
        }
        lines[lines.length - 1] += piece;
        left -= this.typeface.width(piece);
      }
    }
    return lines.map((line) => line.trimEnd());
  }
}
