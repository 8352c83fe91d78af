import { channelsOf } from "../colour.ts";
import type { Area, Boxes, Mark, Part, Pen, Text } from "../drawing.ts";
import { hasEmoji, splitAtEmoji } from "../emoji.ts";
import { runsOf, type Typeface } from "../typeface.ts";
import { operator, round } from "./operators.ts";
import type { PdfObjects } from "./pdf-objects.ts";

/** pdfkit's embedded font, which shapes text and notes the glyphs to put in the file. Lengths are thousandths of the size. */
export interface EmbeddedFont {
  id: string;
  ref: () => unknown;
  encode: (text: string) => [codes: string[], places: GlyphPlace[]];
}

interface GlyphPlace {
  xOffset: number;
  yOffset: number;
  xAdvance: number;
  advanceWidth: number;
}

/** How far a Bézier curve's handles lie from the corner, in radii, for it to pass as a quarter circle. */
const HANDLE = 1 - (4 / 3) * (Math.SQRT2 - 1);

function outline({ x, y, width, height }: Area, radius: number): string {
  if (radius === 0) return operator("re", x, y, width, height);
  const [right, bottom, handle] = [x + width, y + height, HANDLE * radius];
  return [
    operator("m", x + radius, y),
    operator("l", right - radius, y),
    operator("c", right - handle, y, right, y + handle, right, y + radius),
    operator("l", right, bottom - radius),
    operator("c", right, bottom - handle, right - handle, bottom, right - radius, bottom),
    operator("l", x + radius, bottom),
    operator("c", x + handle, bottom, x, bottom - handle, x, bottom - radius),
    operator("l", x, y + radius),
    operator("c", x, y + handle, x + handle, y, x + radius, y),
    "h\n",
  ].join("");
}

function takePen({ colour, width, dash }: Pen): string {
  return `${operator("RG", ...channelsOf(colour))}${operator("w", width)}[${dash ?? ""}] 0 d\n`;
}

function paintBoxes({ areas, radius, fill, pen }: Boxes): string {
  const paint = fill && pen ? "B" : fill ? "f" : "S";
  return `${pen ? takePen(pen) : ""}${areas.map((area) => outline(area, radius)).join("")}${paint}\n`;
}

/**
 * Turns marks into the operators of a PDF page. pdfkit's own drawing calls would do the same, but they take
 * several times as long, since they work everything out again for each card.
 */
export class PdfPainter {
  readonly #font: EmbeddedFont;
  readonly #typeface: Typeface;
  readonly #objects: PdfObjects;
  readonly #painted = new WeakMap<readonly Mark[], string>();
  /** By size, and then by run of text. */
  readonly #shown = new Map<number, Map<string, string>>();

  constructor(font: EmbeddedFont, typeface: Typeface, objects: PdfObjects) {
    this.#font = font;
    this.#typeface = typeface;
    this.#objects = objects;
  }

  /** The operators for a part, on a page whose origin is at the top left. */
  paint({ x, y, marks }: Part): string {
    const painted = this.#painted.get(marks) ?? this.#paintMarks(marks);
    this.#painted.set(marks, painted);
    return `q 1 0 0 1 ${round(x)} ${round(y)} cm\n${painted}Q\n`;
  }

  #paintMarks(marks: readonly Mark[]): string {
    let [operators, fill] = ["", ""];
    for (const mark of marks) {
      if (mark.kind === "lines") {
        const path = mark.lines.map(([x1, y1, x2, y2]) => operator("m", x1, y1) + operator("l", x2, y2));
        operators += `${takePen(mark.pen)}${path.join("")}S\n`;
        continue;
      }
      if (mark.kind === "picture") {
        operators += this.#objects.paintPicture(mark);
        continue;
      }
      const wanted = (mark.kind === "text" ? mark.colour : mark.fill) ?? fill;
      if (wanted !== fill) operators += operator("rg", ...channelsOf(wanted));
      fill = wanted;
      operators += mark.kind === "text" ? this.#paintText(mark) : paintBoxes(mark);
    }
    return operators;
  }

  #paintText(mark: Text): string {
    if (!hasEmoji(mark.text)) return this.#paintLetters(mark);
    let [operators, x] = ["", mark.x];
    for (const { text, isEmoji } of splitAtEmoji(mark.text)) {
      const piece = { ...mark, text, x };
      operators += isEmoji ? this.#objects.paintEmoji(piece) : this.#paintLetters(piece);
      x += mark.size * this.#typeface.width(text);
    }
    return operators;
  }

  #paintLetters({ text, x, y, size }: Text): string {
    const known = this.#shown.get(size) ?? new Map<string, string>();
    this.#shown.set(size, known);
    let glyphs = "";
    for (const run of runsOf(text)) {
      if (!known.has(run)) known.set(run, this.#showRun(run, size));
      glyphs += known.get(run);
    }
    return `BT /${this.#font.id} ${round(size)} Tf 1 0 0 -1 ${round(x)} ${round(y)} Tm [${glyphs}] TJ ET\n`;
  }

  /** What goes between the brackets of a `TJ`. Raising or lowering an accent takes a break in them. */
  #showRun(run: string, size: number): string {
    const [codes, places] = this.#font.encode(run);
    const back = (distance: number): string => (round(distance) === 0 ? "" : `${round(distance)}`);
    const glyphs = places.map(({ xOffset, yOffset, xAdvance, advanceWidth }, at) => {
      const glyph = `${back(-xOffset)}<${codes[at]}>${back(xOffset + advanceWidth - xAdvance)} `;
      return yOffset === 0 ? glyph : `] TJ ${operator("Ts", (yOffset * size) / 1000)}[${glyph}] TJ 0 Ts [`;
    });
    return glyphs.join("");
  }
}
