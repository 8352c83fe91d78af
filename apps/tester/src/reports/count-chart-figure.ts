import type { CountChart } from "@fairdraw/core/audit";
import { formatCount } from "@fairdraw/core/words";
import { html, type Markup } from "./markup.ts";

const [LEFT, SIDE, ROW] = [90, 400, 26];

/** A bar for each outcome as inline SVG, over the range that luck gives. */
export function countChartFigure({ title, bars }: CountChart): Markup {
  const top = Math.max(1, ...bars.flatMap(({ count, high }) => [count, high]));
  const x = (count: number): string => ((SIDE * count) / top).toFixed(1);
  const rows = bars.map(({ name, count, expected, low, high }, i) => {
    const off = count > high ? " (high)" : count < low ? " (low)" : "";
    return html`<g transform="translate(${LEFT} ${i * ROW})">
<text x="-8" y="17" text-anchor="end">${name.slice(0, 12)}</text>
<rect x="${x(low)}" y="1" width="${x(high - low)}" height="24" fill="var(--line)"/>
<rect y="7" width="${x(count)}" height="12" fill="var(${off ? "--fail" : "--soft"})"/>
<rect x="${x(expected)}" y="1" width="1.5" height="24"/>
<text x="${SIDE + 8}" y="17">${formatCount(count)}${off}</text></g>`;
  });
  const figures = bars.map(({ name, count }) => `${name}: ${count}`).join(", ");
  return html`<figure>
<svg viewBox="0 0 ${LEFT + SIDE + 120} ${ROW * bars.length}" role="img" aria-label="${title}. ${figures}">${rows}</svg>
<figcaption>${title}. The line is the expected count, and luck seldom takes a bar outside the shaded range.</figcaption>
</figure>`;
}
