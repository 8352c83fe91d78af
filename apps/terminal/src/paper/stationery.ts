import { readFileSync } from "node:fs";
import { countOf } from "@fairdraw/core/words";
import type { Paper } from "@fairdraw/print";
import { Typeface } from "@fairdraw/print/render";

/** Where the build puts the fonts, as seen from this file's place in `dist/chunks`. */
const FONTS = new URL("../fonts/", import.meta.url);

/** The fonts that the pages of an evening, a raffle or a statement need. */
export function typefaceFor(content: object): Typeface {
  const typeface = new Typeface(readFileSync(new URL("NotoSans-Bold.ttf", FONTS)));
  if (typeface.needsEmojiFor(content)) typeface.addEmoji(readFileSync(new URL("Twemoji.woff2", FONTS)));
  return typeface;
}

/** An amount of paper, as in `3 sheets of A4`. */
export function describeSheets(count: number, paper: Paper): string {
  return `${countOf(count, "sheet")} of ${paper === "a4" ? "A4" : "Letter"}`;
}
