import { sum } from "@fairdraw/core/base";
import { create, type Font } from "fontkit";
import { EMOJI_WIDTH, EmojiFont, type EmojiLayer, hasEmoji, splitAtEmoji } from "./emoji.ts";

/** A browser's own fonts, which set the lines that the embedded ones cannot. */
export interface DeviceFonts {
  has: (character: string) => boolean;
  /** How wide a line is in bold `sans-serif`, for a size of 1. */
  width: (text: string) => number;
}

/** The font has all of these, and none is an emoji. They spell the labels that change from card to card. */
const PLAIN = /^[ -~À-ÿ]*$/;

/**
 * A line of text in the runs that are shaped one by one: each digit, and each word with the space after it. Shaping is
 * slow, and this way thousands of ids are made of a few runs.
 */
export function runsOf(text: string): string[] {
  return text.match(/\d\p{M}*|[^\d ]+ ?| /gu) ?? [];
}

/** The embedded fonts: what they can print, and how much room that takes. Lengths are for a size of 1. */
export class Typeface {
  readonly file: Uint8Array;
  readonly device: DeviceFonts | undefined;
  /** The height of capitals and digits. */
  readonly capHeight: number;
  readonly #font: Font;
  readonly #widths = new Map<string, number>();
  #emoji: EmojiFont | undefined;

  /** @param file The TrueType file at `FONT_URL`. */
  constructor(file: Uint8Array, device?: DeviceFonts) {
    this.file = file;
    this.device = device;
    this.#font = create(file) as Font;
    this.capHeight = this.#font.capHeight / this.#font.unitsPerEm;
  }

  /** Whether {@link addEmoji} must be called before an evening, a raffle or a statement is laid out. */
  needsEmojiFor(content: object): boolean {
    return !this.#emoji && hasEmoji(JSON.stringify(content));
  }

  /** @param file The font at `EMOJI_URL`. */
  addEmoji(file: Uint8Array): void {
    this.#emoji = new EmojiFont(file);
  }

  /** The drawing of one emoji. It is empty if there is none. */
  drawEmoji(emoji: string): EmojiLayer[] {
    return this.#emoji?.draw(emoji) ?? [];
  }

  /** The characters and emoji of a text that the embedded fonts do not have, each once. */
  lacking(text: string): string[] {
    if (PLAIN.test(text)) return [];
    const lacking = splitAtEmoji(text).flatMap(({ text: piece, isEmoji }) => {
      if (isEmoji) return this.drawEmoji(piece).length > 0 ? [] : [piece];
      return [...piece].filter((character) => !this.#font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
    });
    return [...new Set(lacking)];
  }

  /** How wide a line of text is. */
  width(text: string): number {
    if (PLAIN.test(text)) return this.#widthOfLetters(text);
    if (this.device && this.lacking(text).length > 0) return this.device.width(text);
    return sum(splitAtEmoji(text).map((piece) => (piece.isEmoji ? EMOJI_WIDTH : this.#widthOfLetters(piece.text))));
  }

  /** The shapes of some letters as SVG path data, at a size, from the left end of their baseline. */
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

  #widthOfLetters(text: string): number {
    return sum(runsOf(text).map((run) => this.#widthOfRun(run)));
  }

  #widthOfRun(run: string): number {
    const width = this.#widths.get(run) ?? this.#font.layout(run).advanceWidth / this.#font.unitsPerEm;
    this.#widths.set(run, width);
    return width;
  }
}
