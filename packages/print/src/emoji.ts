import { create, type Font } from "fontkit";
import { colourOf } from "./colour.ts";

/** One colour of an emoji's drawing. Later layers lie on top. */
export interface EmojiLayer {
  colour: string;
  opacity: number;
  /** Its outline, for text of size 1,000, from the left end of the baseline and with y downwards. */
  path: ReturnType<Font["getGlyph"]>["path"];
}

/** The room that an emoji takes in a line, for text of size 1. */
export const EMOJI_WIDTH = 1.2;
/** Its drawing is a square of this side, whose middle is level with that of a capital. */
const [SIDE, MIDDLE] = [1.1, 0.36];

const ELEMENT = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}][\p{Emoji_Modifier}\ufe0f\u{e0020}-\u{e007f}]*`;
/** These few are letters of the font, unless they ask to be pictures. */
const NOT_A_SIGN = String.raw`(?![©®‼⁉™ℹ](?!\ufe0f))`;
const EMOJI = new RegExp(
  String.raw`(\p{RI}{1,2}|[#*\d]\ufe0f?\u20e3|${NOT_A_SIGN}${ELEMENT}(?:\u200d${ELEMENT})*)`,
  "u",
);

/** Whether there is an emoji anywhere in a text. */
export function hasEmoji(text: string): boolean {
  return EMOJI.test(text);
}

/** A text as its emoji, one by one, and the stretches between them. */
export function splitAtEmoji(text: string): { text: string; isEmoji: boolean }[] {
  return text.split(EMOJI).flatMap((piece, place) => (piece === "" ? [] : { text: piece, isEmoji: place % 2 === 1 }));
}

/** An emoji as the font's tables spell it. Keyboards differ in where they put the mark that asks for a picture. */
function spellingOf(emoji: string): string[] {
  const bare = [...emoji.replaceAll("\ufe0f", "")];
  if (bare.length === 1) return bare;
  return [...bare.join("").replace(/(?![\p{Emoji_Presentation}])\p{Emoji}(?!\p{Emoji_Modifier})/gu, "$&\ufe0f")];
}

/** The drawings of emoji. */
export class EmojiFont {
  readonly #font: Font;
  readonly #drawings = new Map<string, EmojiLayer[]>();

  /** @param file The font at `EMOJI_URL`. */
  constructor(file: Uint8Array) {
    const font = create(file) as Font & { _getBaseGlyph: (id: number) => unknown };
    // From a WOFF2 file fontkit gives each layer only once, though many emoji share one. After that it is in the cache.
    const firstTime = font._getBaseGlyph.bind(font);
    font._getBaseGlyph = (id: number): unknown => firstTime(id) ?? font.getGlyph(id);
    this.#font = font;
  }

  /** The layers of one emoji. There are none if the font lacks it. */
  draw(emoji: string): EmojiLayer[] {
    const layers = this.#drawings.get(emoji) ?? this.#layersOf(emoji);
    this.#drawings.set(emoji, layers);
    return layers;
  }

  #layersOf(emoji: string): EmojiLayer[] {
    const font = this.#font;
    // Given text, fontkit would drop the marks that this font's ligatures need. It takes glyphs too, as its types omit.
    const parts = spellingOf(emoji).map((part) => font.glyphForCodePoint(part.codePointAt(0) ?? 0));
    const { glyphs }: ReturnType<Font["layout"]> = Reflect.apply(font.layout, font, [parts]);
    if (glyphs.length !== 1 || glyphs[0].id === 0) return [];
    const scale = (1000 * SIDE) / font.unitsPerEm;
    const [left, baseline] = [500 * (EMOJI_WIDTH - SIDE), (scale * (font.ascent + font.descent)) / 2 - 1000 * MIDDLE];
    return (glyphs[0].layers ?? []).map(({ glyph, color: { red, green, blue, alpha } }) => ({
      colour: colourOf([red / 255, green / 255, blue / 255]),
      opacity: alpha / 255,
      path: glyph.path.transform(scale, 0, 0, -scale, left, baseline),
    }));
  }
}
