import type { Boxes, Mark, Page, Pen, Picture, Text } from "../drawing.ts";
import { splitAtEmoji } from "../emoji.ts";
import { runsOf, type Typeface } from "../typeface.ts";

/** The size at which letters and emoji are defined. */
const EM = 1000;

function stroke(pen: Pen | undefined): string {
  if (!pen) return "";
  return ` stroke="${pen.colour}" stroke-width="${pen.width}"${pen.dash ? ` stroke-dasharray="${pen.dash}"` : ""}`;
}

function paintBoxes({ areas, radius, fill, pen }: Boxes): string {
  const paint = `fill="${fill ?? "none"}"${stroke(pen)}`;
  if (radius === 0) {
    const path = areas.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
    return `<path ${paint} d="${path}"/>`;
  }
  return areas
    .map(
      ({ x, y, width, height }) =>
        `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${paint}/>`,
    )
    .join("");
}

/**
 * Turns pages into SVG. Each word, emoji and image is defined once, and used wherever it stands. Letters become
 * outlines, except in a line that the embedded fonts cannot set, which stays text for the browser.
 */
export class SvgPainter {
  readonly #typeface: Typeface;
  readonly #ids = new Map<string, string>();
  readonly #definitions: string[] = [];

  constructor(typeface: Typeface) {
    this.#typeface = typeface;
  }

  /** What the pages that were painted so far refer to. */
  get definitions(): string {
    return `<defs>${this.#definitions.join("")}</defs>`;
  }

  /** The elements of a page. */
  paint({ parts }: Page): string {
    const groups = parts.map(
      ({ x, y, marks }) =>
        `<g transform="translate(${x} ${y})">${marks.map((mark) => this.#paintMark(mark)).join("")}</g>`,
    );
    return groups.join("");
  }

  #define(key: string, draw: (id: string) => string): string {
    const id = this.#ids.get(key) ?? `ink-${this.#ids.size}`;
    if (!this.#ids.has(key)) this.#definitions.push(draw(id));
    this.#ids.set(key, id);
    return `href="#${id}"`;
  }

  #paintMark(mark: Mark): string {
    if (mark.kind === "boxes") return paintBoxes(mark);
    if (mark.kind === "picture") return this.#paintPicture(mark);
    if (mark.kind === "lines") {
      return `<path${stroke(mark.pen)} d="${mark.lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("")}"/>`;
    }
    return this.#typeface.lacking(mark.text).length > 0 ? this.#paintLiveText(mark) : this.#paintOutlines(mark);
  }

  #paintPicture({ source, area: { x, y, width, height } }: Picture): string {
    const image = `<image width="100%" height="100%" href="${source}"/>`;
    const link = this.#define(`image ${source}`, (id) => `<symbol id="${id}">${image}</symbol>`);
    return `<use ${link} x="${x}" y="${y}" width="${width}" height="${height}"/>`;
  }

  #paintLiveText({ text, x, y, size, colour, rtl }: Text): string {
    const middle = x + (size * this.#typeface.width(text)) / 2;
    const escaped = text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    const font = `font-family="sans-serif" font-weight="bold" font-size="${size}" text-rendering="geometricPrecision"`;
    const place = `x="${middle}" y="${y}" text-anchor="middle" direction="${rtl ? "rtl" : "ltr"}"`;
    return `<text ${place} ${font} fill="${colour}">${escaped}</text>`;
  }

  #paintOutlines({ text, x, y, size, colour }: Text): string {
    let [uses, pen] = ["", 0];
    for (const piece of splitAtEmoji(text)) {
      for (const run of piece.isEmoji ? [piece.text] : runsOf(piece.text)) {
        const draw = (id: string): string =>
          piece.isEmoji ? this.#drawEmoji(id, run) : `<path id="${id}" d="${this.#typeface.outline(run, EM)}"/>`;
        uses += `<use ${this.#define(`run ${run}`, draw)} x="${pen}"/>`;
        pen += EM * this.#typeface.width(run);
      }
    }
    return `<g transform="translate(${x} ${y}) scale(${size / EM})" fill="${colour}">${uses}</g>`;
  }

  #drawEmoji(id: string, emoji: string): string {
    const layers = this.#typeface
      .drawEmoji(emoji)
      .map(({ colour, opacity, path }) => `<path fill="${colour}" fill-opacity="${opacity}" d="${path.toSVG()}"/>`);
    return `<g id="${id}">${layers.join("")}</g>`;
  }
}
