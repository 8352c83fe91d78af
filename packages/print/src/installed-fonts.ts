import { readFileSync } from "node:fs";
import { Typeface } from "./typeface.ts";

/** Where a build puts the fonts, as seen from this code's place in a folder of `dist`. */
const FONTS = new URL("../fonts/", import.meta.url);

/** The fonts that the pages of an evening, a raffle or a statement need, read from a build for Node. */
export function typefaceFor(content: object): Typeface {
  const typeface = new Typeface(readFileSync(new URL("NotoSans-Bold.ttf", FONTS)));
  if (typeface.needsEmojiFor(content)) typeface.addEmoji(readFileSync(new URL("Twemoji.woff2", FONTS)));
  return typeface;
}
