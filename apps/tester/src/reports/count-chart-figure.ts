import { type CountChart, captionOf, outlierOf } from "@fairdraw/core/audit";
import { formatCount } from "@fairdraw/core/words";
import { html, type Markup } from "./markup.ts";

const [LEFT, SIDE, ROW] = [90, 400, 26];

/** A bar for each outcome as inline SVG, over the range that luck gives. */
export function countChartFigure(chart: CountChart): Markup {
  const { title, bars } = chart;
  const top = Math.max(1, ...bars.flatMap(({ count, high }) => [count, high]));
  const x = (count: number): string => ((SIDE * count) / top).toFixed(1);
  const rows = bars.map((bar, i) => {
    const { name, count, expected, low, high } = bar;
    const off = outlierOf(bar);
    return html`<g transform="translate(${LEFT} ${i * ROW})">
<text x="-8" y="17" text-anchor="end">${name.slice(0, 12)}</text>
<rect x="${x(low)}" y="1" width="${x(high - low)}" height="24" fill="var(--line)"/>
<rect y="7" width="${x(count)}" height="12" fill="var(${off ? "--fail" : "--soft"})"/>
<rect x="${x(expected)}" y="1" width="1.5" height="24"/>
<text x="${SIDE + 8}" y="17">${formatCount(count)}${off ? ` (${off})` : ""}</text></g>`;
  });
  const figures = bars.map(({ name, count }) => `${name}: ${count}`).join(", ");
  return html`<figure>
<svg viewBox="0 0 ${LEFT + SIDE + 120} ${ROW * bars.length}" role="img" aria-label="${title}. ${figures}">${rows}</svg>
<figcaption>${captionOf(chart)}</figcaption>
</figure>`;
}
