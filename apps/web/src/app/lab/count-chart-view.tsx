import { type CountBar, type CountChart, captionOf, outlierOf } from "@fairdraw/core/audit";
import { formatCount } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Chart } from "@/ui/chart.tsx";

const ROW_HEIGHT = 26;

const whole = (count: number): string => formatCount(Math.round(count));

/** A bar for each outcome, over the range that luck gives. */
export function CountChartView({ chart }: { chart: CountChart }): ReactElement {
  const { title, bars } = chart;
  const top = Math.max(...bars.flatMap(({ count, high }) => [count, high]));
  const figure = (bar: CountBar): string => whole(bar.count) + (outlierOf(bar) ? ` (${outlierOf(bar)})` : "");
  return (
    <Chart
      label={title}
      reading={captionOf(chart)}
      height={ROW_HEIGHT * bars.length + 40}
      plot={(Plot) => ({
        marginLeft: Math.min(110, 24 + 8 * Math.max(...bars.map(({ name }) => name.length))),
        marginRight: 90,
        x: { label: null, ticks: 4 },
        y: { label: null, type: "band", domain: bars.map(({ name }) => name), tickSize: 0 },
        marks: [
          Plot.barX(bars, { y: "name", x1: "low", x2: "high", fill: "var(--line)" }),
          Plot.barX(bars, {
            y: "name",
            x: "count",
            insetTop: 5,
            insetBottom: 5,
            fill: (bar: CountBar) => (outlierOf(bar) ? "var(--series-1)" : "var(--series-0)"),
          }),
          Plot.tickX(bars, { y: "name", x: "expected", stroke: "var(--ink)", strokeWidth: 2 }),
          Plot.text(bars, { y: "name", x: () => top, text: figure, dx: 8, textAnchor: "start" }),
        ],
      })}
      table={{
        columns: ["Outcome", "Came", "Expected", "Luck gives"],
        rows: bars.map((bar) => [
          bar.name,
          whole(bar.count),
          whole(bar.expected),
          `${whole(bar.low)} to ${whole(bar.high)}`,
        ]),
      }}
    />
  );
}
