import { contrast, mix } from "../colour.ts";
import { BLACK, type Inks, WHITE } from "./inks.ts";

/** A little over the 4.5 that WCAG asks of small text. */
const READABLE = 5;
const STEP = 0.02;

/** A colour, made just so much lighter or darker that it stands out from another. */
function setOff(colour: string, from: string, towards: string): string {
  let share = 0;
  while (share < 1 && contrast(mix(colour, towards, share), from) < READABLE) share += STEP;
  return mix(colour, towards, Math.min(1, share));
}

/** Inks with an evening's own colour, in forms that text reads on. The looks that have no colour stay as they are. */
export function withAccent(inks: Inks, colour: string | undefined): Inks {
  if (colour === undefined || inks.headings !== "filled") return inks;
  const pale = mix(colour, WHITE, 0.86);
  const [bright, deep] = [setOff(colour, inks.text, WHITE), setOff(colour, pale, BLACK)];
  const accent = { bright, pale, deep, isDark: contrast(colour, WHITE) > contrast(colour, inks.text) };
  return { ...inks, accent, usualHue: accent };
}
