import { InputError, sum, tidy } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";
import { create, type Font } from "fontkit";

/**
 * A line of text in the runs that are shaped one by one: each digit, and each word with the space after it. Shaping is
 * slow, and this way thousands of ids are made of a few runs.
 */
export function runsOf(text: string): string[] {
  return text.match(/\d\p{M}*|[^\d ]+ ?| /gu) ?? [];
}

/** The embedded font: what it can print, and how much room that takes. Lengths are for a size of 1. */
export class Typeface {
  readonly file: Uint8Array;
  /** The height of capitals and digits. */
  readonly capHeight: number;
  readonly #font: Font;
  readonly #widths = new Map<string, number>();

  /** @param file The TrueType file at `FONT_URL`. */
  constructor(file: Uint8Array) {
    this.file = file;
    this.#font = create(file) as Font;
    this.capHeight = this.#font.capHeight / this.#font.unitsPerEm;
  }

  /**
   * Someone's text as it is printed: on one line, with control characters spelled out.
   * @param name How a message begins, such as `The title`.
   * @throws `InputError` that names the characters which the font lacks.
   */
  prepare(text: string, name: string, field: string): string {
    const shown = printable(tidy(text))
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .normalize("NFC");
    const lacking = [...new Set(shown)].filter(
      (character) => !this.#font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
    );
    if (lacking.length === 0) return shown;
    throw new InputError({ code: "not-in-the-font", name, lacking }, field);
  }

  /** How wide a line of text is. */
  width(text: string): number {
    return sum(runsOf(text).map((run) => this.#widthOfRun(run)));
  }

  /** The shapes of a line of text as SVG path data, at a size, from the left end of its baseline. */
  outline(text: string, size: number): string {
    const scale = size / this.#font.unitsPerEm;
    let [pen, outline] = [0, ""];
    for (const run of runsOf(text)) {
      const { glyphs, positions } = this.#font.layout(run);
      for (const [place, { xOffset, yOffset, xAdvance }] of positions.entries()) {
        outline += glyphs[place].path
          .translate(pen + xOffset, yOffset)
          .scale(scale, -scale)
          .toSVG();
        pen += xAdvance;
      }
    }
    return outline;
  }

  #widthOfRun(run: string): number {
    const width = this.#widths.get(run) ?? this.#font.layout(run).advanceWidth / this.#font.unitsPerEm;
    this.#widths.set(run, width);
    return width;
  }
}
