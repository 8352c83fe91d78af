/** The red, green and blue of a colour written `#rrggbb`, each from 0 to 1. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
}

/** The colour that has some red, green and blue, each from 0 to 1. */
export function colourOf(channels: readonly number[]): string {
  const digits = channels.map((channel) => Math.round(255 * channel).toString(16));
  return `#${digits.map((pair) => pair.padStart(2, "0")).join("")}`;
}

/** A colour that is a share of the way to another. */
export function mix(colour: string, towards: string, share: number): string {
  const others = channelsOf(towards);
  return colourOf(channelsOf(colour).map((channel, place) => channel + share * (others[place] - channel)));
}

function luminance(colour: string): number {
  const [red, green, blue] = channelsOf(colour).map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** How far two colours differ when printed in grey, from 1 to 21, as WCAG counts it. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}
