import { range, sum } from "@fairdraw/core/base";
import type { Branding } from "@fairdraw/core/bingo/evening";
import type { CSSProperties } from "react";
import { variables } from "@/browser/styling.ts";

/** No lighter than the green table, so every text still reads on it; and 4.5 times that contrast for the accent. */
const [LIGHTEST_GROUND, DARKEST_ACCENT] = [0.06, 0.47];

/** As WCAG defines it, from red, green and blue. */
function luminance(colour: readonly number[]): number {
  const linear = colour.map((part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return sum([0.2126, 0.7152, 0.0722].map((weight, place) => weight * linear[place]));
}

/** A colour with as little black (0) or white (255) mixed in as it takes. */
function mixed(colour: readonly number[], towards: number, isEnough: (luminance: number) => boolean): string {
  const mixes = range(0, 50).map((step) => colour.map((part) => Math.round(part + ((towards - part) * step) / 50)));
  return `rgb(${mixes.find((mix) => isEnough(luminance(mix)))?.join(" ")})`;
}

/** Dyes an element of the class `on-felt` in an evening's accent: dark for the table, and light for what stands out. */
export function accentStyle({ accent }: Branding = {}): CSSProperties | undefined {
  if (!accent) return undefined;
  const colour = [1, 3, 5].map((place) => Number.parseInt(accent.slice(place, place + 2), 16));
  return variables({
    "--felt": mixed(colour, 0, (it) => it <= LIGHTEST_GROUND),
    "--felt-deep": mixed(colour, 0, (it) => it <= LIGHTEST_GROUND / 3),
    "--felt-night": mixed(colour, 0, (it) => it <= LIGHTEST_GROUND / 7),
    "--accent": mixed(colour, 255, (it) => it >= DARKEST_ACCENT),
    "--line": "rgb(255 255 255 / 0.2)",
  });
}
