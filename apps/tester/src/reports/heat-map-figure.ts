import { describeHeatMap, HEAT_SCALE, type HeatMap, heatColour, ticksOf } from "@fairdraw/core/audit";
import { html, type Markup } from "./markup.ts";

const [SIDE, LEFT, TOP] = [520, 64, 46];

/** A heat map as inline SVG, with its key. */
export function heatMapFigure(map: HeatMap): Markup {
  const { rows, columns, scores } = map;
  const [width, height] = [SIDE / columns.length, Math.min(40, SIDE / rows.length)];
  const middle = (index: number, size: number): string => ((index + 0.5) * size).toFixed(1);
  const cells = scores.map((row, y) =>
    row.map((score, x) => html`<rect x="${x}" y="${y}" width="1" height="1" fill="${heatColour(score)}"/>`),
  );
  return html`<figure>
<svg viewBox="0 0 ${LEFT + SIDE + 24} ${Math.ceil(TOP + height * rows.length + 6)}" role="img" aria-label="${describeHeatMap(map)}">
<g transform="translate(${LEFT} ${TOP})" text-anchor="middle">
<text x="${SIDE / 2}" y="-30" font-weight="700">${map.columnTitle}</text>
<text transform="rotate(-90)" x="${(-height * rows.length) / 2}" y="-48" font-weight="700">${map.rowTitle}</text>
${ticksOf(columns).map((x) => html`<text x="${middle(x, width)}" y="-8">${columns[x]}</text>`)}
${ticksOf(rows).map((y) => html`<text x="-6" y="${middle(y, height)}" dy="4" text-anchor="end">${rows[y]}</text>`)}
<g transform="scale(${width} ${height})" shape-rendering="crispEdges">${cells}</g>
</g>
</svg>
<figcaption>
<span class="key">too seldom <i style="background:linear-gradient(90deg,${HEAT_SCALE.join(",")})"></i> too often</span>
Luck alone gives a pale speckle. Bias shows as strong colour, or as a band or a slope.
</figcaption>
</figure>`;
}
