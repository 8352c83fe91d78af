import { readFileSync } from "node:fs";
import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { countOf } from "@fairdraw/core/words";
import type { Paper } from "@fairdraw/print";
import { Typeface } from "@fairdraw/print/render";

/** Where the build puts the fonts, as seen from this file's place in `dist/chunks`. */
const FONTS = new URL("../fonts/", import.meta.url);

/** The fonts that an evening's pages need. */
export function typefaceFor(evening: EveningSettings): Typeface {
  const typeface = new Typeface(readFileSync(new URL("NotoSans-Bold.ttf", FONTS)));
  if (typeface.needsEmojiFor(evening)) typeface.addEmoji(readFileSync(new URL("Twemoji.woff2", FONTS)));
  return typeface;
}

/** An amount of paper, as in `3 sheets of A4`. */
export function describeSheets(count: number, paper: Paper): string {
  return `${countOf(count, "sheet")} of ${paper === "a4" ? "A4" : "Letter"}`;
}
