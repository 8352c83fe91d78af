import { channelsOf } from "../colour.ts";
import type { Picture, Text } from "../drawing.ts";
import { EMOJI_WIDTH, type EmojiLayer } from "../emoji.ts";
import { aspectOf, openImage } from "../images.ts";
import type { Typeface } from "../typeface.ts";
import { operator } from "./operators.ts";

/** For each of Exif's orientations, the matrix that sets an image upright in a unit square whose y runs downwards. */
const UPRIGHT = [
  "1 0 0 -1 0 1",
  "-1 0 0 -1 1 1",
  "-1 0 0 1 1 0",
  "1 0 0 1 0 0",
  "0 1 -1 0 1 0",
  "0 1 1 0 0 0",
  "0 -1 1 0 0 1",
  "0 -1 -1 0 1 1",
];

/** A TrueType outline, whose curves have one handle where those of a PDF have two. */
function trace({ commands }: EmojiLayer["path"]): string {
  let [x, y] = [0, 0];
  const steps = commands.map(({ command, args }) => {
    if (command === "closePath") return "h\n";
    const [fromX, fromY] = [x, y];
    [x, y] = args.slice(-2);
    if (command !== "quadraticCurveTo") return operator(command === "moveTo" ? "m" : "l", x, y);
    const [pullX, pullY] = [2 * args[0], 2 * args[1]];
    return operator("c", (fromX + pullX) / 3, (fromY + pullY) / 3, (x + pullX) / 3, (y + pullY) / 3, x, y);
  });
  return steps.join("");
}

/** The images and emoji of a PDF. Each is put in the file once, when it is first painted, and pages refer to it. */
export class PdfObjects {
  readonly #document: PDFKit.PDFDocument;
  readonly #typeface: Typeface;
  readonly #emojiNames = new Map<string, string>();
  readonly #byName: Record<string, PDFKit.PDFKitReference> = {};
  /** One table of them all, which the pages share. A file with none has no table. */
  #table: PDFKit.PDFKitReference | undefined;

  constructor(document: PDFKit.PDFDocument, typeface: Typeface) {
    this.#document = document;
    this.#typeface = typeface;
  }

  /** The operators for an image. */
  paintPicture({ source, area }: Picture): string {
    const image = openImage(this.#document, source);
    image.embed(this.#document);
    this.#name(image.label, image.obj);
    const width = Math.min(area.width, area.height * aspectOf(image));
    const height = width / aspectOf(image);
    const [x, y] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
    const upright = UPRIGHT[(image.orientation ?? 1) - 1];
    return `q ${operator("cm", width, 0, 0, height, x, y)}${upright} cm /${image.label} Do Q\n`;
  }

  /** The operators for a text that is one emoji. */
  paintEmoji({ text, x, y, size }: Text): string {
    const name = this.#emojiNames.get(text) ?? this.#embedEmoji(text);
    return `q ${operator("cm", size, 0, 0, size, x, y)}/${name} Do Q\n`;
  }

  /** Lets the current page use all that was painted so far. */
  lendToPage(): void {
    if (this.#table) Reflect.get(this.#document.page, "resources").data.XObject = this.#table;
  }

  /** To be called after the last page. */
  end(): void {
    this.#table?.end(undefined);
  }

  #name(name: string, object: PDFKit.PDFKitReference): void {
    this.#table ??= this.#document.ref(this.#byName);
    this.#byName[name] = object;
  }

  #embedEmoji(emoji: string): string {
    const layers = this.#typeface.drawEmoji(emoji);
    const stateOf = (opacity: number): string => `A${Math.round(100 * opacity)}`;
    const form = this.#document.ref({
      Type: "XObject",
      Subtype: "Form",
      BBox: [0, -1000, 1000 * EMOJI_WIDTH, 300],
      Matrix: [0.001, 0, 0, 0.001, 0, 0],
      Resources: { ExtGState: Object.fromEntries(layers.map(({ opacity }) => [stateOf(opacity), { ca: opacity }])) },
    });
    const painted = layers.map(
      ({ colour, opacity, path }) =>
        `/${stateOf(opacity)} gs ${operator("rg", ...channelsOf(colour))}${trace(path)}f\n`,
    );
    form.end(new TextEncoder().encode(painted.join("")));
    const name = `E${this.#emojiNames.size + 1}`;
    this.#emojiNames.set(emoji, name);
    this.#name(name, form);
    return name;
  }
}
