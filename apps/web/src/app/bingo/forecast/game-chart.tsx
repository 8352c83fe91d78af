import { range } from "@fairdraw/core/base";
import {
  callByWhich,
  describeLength,
  describeMean,
  formatForecastChance,
  type GameForecast,
  type GameLength,
  likelyCalls,
} from "@fairdraw/core/bingo/forecast";
import type { Markish, PlotOptions } from "@observablehq/plot";
import type { ReactElement } from "react";
import { Chart, type Plot } from "@/ui/chart.tsx";

const BADGE_HEIGHTS = [0.75, 0.5, 0.25];

interface Curve {
  heading: string;
  /** What stands on its line, where there are several. */
  badge: string;
  length: GameLength;
}

/** A curve for each stage, and one for the whole game unless one stage decides it. */
function curvesOf(game: GameForecast): Curve[] {
  const over = { heading: "Game is over", badge: "All", length: game };
  if (game.stages.length === 1) return [{ ...over, badge: "" }];
  const stages = game.stages.map((length, place) => ({ heading: `Stage ${place + 1}`, badge: `${place + 1}`, length }));
  return game.stages.some(({ meanCalls }) => meanCalls === game.meanCalls) ? stages : [...stages, over];
}

function marksOf(Plot: Plot, { badge, length }: Curve, place: number, calls: number[]): Markish[] {
  const colour = `var(--series-${place % 3})`;
  const along = { x: (call: number): number => call, y: (call: number): number => length.wonBy[call] };
  // Curves can run close together, so their badges stand at different heights.
  const spot = [callByWhich(length, badge ? BADGE_HEIGHTS[place % BADGE_HEIGHTS.length] : 0.5)];
  return [
    Plot.areaY(calls, { ...along, fill: colour, fillOpacity: 0.1 }),
    Plot.line(calls, { ...along, stroke: colour, strokeWidth: 2.5 }),
    Plot.dot(spot, { ...along, fill: colour, r: badge ? 12 : 5 }),
    Plot.text(spot, { ...along, text: () => badge, fill: "var(--surface)", fontWeight: 800 }),
  ];
}

function rising(Plot: Plot, width: number, curves: Curve[], calls: number[]): PlotOptions {
  const every = [1, 2, 5, 10, 20].find((step) => calls.length / step < width / 40) ?? 20;
  return {
    marginTop: 32,
    marginLeft: 44,
    marginBottom: 40,
    x: { ticks: calls.filter((call) => call % every === 0), tickFormat: "d", label: "Call" },
    y: {
      domain: [0, 1],
      ticks: [0, 0.25, 0.5, 0.75, 1],
      tickFormat: ".0%",
      label: "Chance of a win by then",
      grid: true,
    },
    marks: curves.flatMap((curve, place) => marksOf(Plot, curve, place, calls)),
  };
}

/** The chance that a game, and each of its stages, is won by each call. */
export function GameChart({ game, pace }: { game: GameForecast; pace: number }): ReactElement {
  const curves = curvesOf(game);
  const ends = curves.flatMap(({ length }) => likelyCalls(length));
  const calls = range(Math.min(...ends) - 1, Math.max(...ends));
  return (
    <Chart
      label="The chance of a win by each call"
      reading={`${describeLength(game)} ${describeMean(game, pace)}`}
      height={240}
      plot={(Plot, width) => rising(Plot, width, curves, calls)}
      table={{
        columns: ["By call", ...curves.map(({ heading }) => heading)],
        rows: calls
          .slice(1)
          .map((call) => [call, ...curves.map(({ length }) => formatForecastChance(length.wonBy[call], length))]),
      }}
    />
  );
}
