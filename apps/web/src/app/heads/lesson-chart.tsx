import { range } from "@fairdraw/core/base";
import {
  type CountHeadsOdds,
  type CountHeadsSettings,
  countHeadsOdds,
  type LessonTally,
} from "@fairdraw/core/count-heads";
import { countOf, formatChance, formatCount } from "@fairdraw/core/words";
import type { PlotOptions } from "@observablehq/plot";
import type { ReactElement } from "react";
import { Chart, type Plot } from "@/ui/chart.tsx";
import styles from "./lesson-chart.module.css";

const OUTCOMES: readonly { key: keyof CountHeadsOdds; name: string; stroke: string; strokeDasharray?: string }[] = [
  { key: "first", name: "First player wins", stroke: "var(--series-0)" },
  { key: "second", name: "Second player wins", stroke: "var(--series-1)", strokeDasharray: "7 5" },
  { key: "tie", name: "Tie", stroke: "var(--series-2)", strokeDasharray: "1 5" },
];

/** What the games so far show, in a sentence. */
export function readingOf(tallies: LessonTally[], settings: CountHeadsSettings): string {
  const { games, first } = tallies[tallies.length - 1];
  const exact = formatChance(countHeadsOdds(settings).first);
  return `After ${countOf(games, "game")}, the first player has won ${formatChance(first / games)}. The exact chance is ${exact}.`;
}

function rowOf(heading: string, counts: CountHeadsOdds, total: number): [string, ...string[]] {
  return [heading, ...OUTCOMES.map(({ key }) => formatChance(counts[key] / total))];
}

function closingIn(Plot: Plot, tallies: LessonTally[], exact: CountHeadsOdds): PlotOptions {
  const most = Math.max(10, tallies[tallies.length - 1].games);
  const powersOfTen = range(0, Math.floor(Math.log10(most))).map((power) => 10 ** power);
  return {
    marginTop: 28,
    marginLeft: 50,
    marginRight: 28,
    marginBottom: 40,
    x: { type: "log", domain: [1, most], ticks: powersOfTen, tickFormat: formatCount, label: "Games played" },
    y: { domain: [0, 1], ticks: 5, tickFormat: ".0%", label: "Share of games", grid: true },
    marks: OUTCOMES.flatMap(({ key, stroke, strokeDasharray }) => {
      const share = { x: "games", y: (tally: LessonTally): number => tally[key] / tally.games };
      return [
        Plot.ruleY([exact[key]], { stroke: "var(--ink)", strokeWidth: 1 }),
        Plot.line(tallies, { ...share, stroke, strokeDasharray, strokeWidth: 2.5 }),
        Plot.dot(tallies.slice(-1), { ...share, fill: stroke, r: 4.5 }),
      ];
    }),
  };
}

interface LessonChartProps {
  tallies: LessonTally[];
  settings: CountHeadsSettings;
}

/** Each outcome's share of the games so far, against its exact chance. */
export function LessonChart({ tallies, settings }: LessonChartProps): ReactElement {
  const exact = countHeadsOdds(settings);
  const latest = tallies[tallies.length - 1];
  const milestones = tallies.filter((tally) => tally === latest || /^[125]0*$/.test(String(tally.games)));
  return (
    <>
      <ul className={styles.legend} aria-label="Outcomes">
        {OUTCOMES.map(({ key, name, ...line }) => (
          <li key={key}>
            <svg viewBox="0 0 36 6" aria-hidden="true">
              <path d="M2 3h32" strokeWidth="3" strokeLinecap="round" {...line} />
            </svg>
            <b>{name}</b> <strong>{formatChance(latest[key] / latest.games)}</strong>{" "}
            <small>
              {countOf(latest[key], "game")}; exact chance {formatChance(exact[key])}
            </small>
          </li>
        ))}
      </ul>
      <Chart
        label="The share of each outcome as more games are played"
        reading={`${readingOf(tallies, settings)} Straight lines mark the exact chances.`}
        plot={(Plot) => closingIn(Plot, tallies, exact)}
        table={{
          columns: ["Games", ...OUTCOMES.map(({ name }) => name)],
          rows: [
            ...milestones.map((tally) => rowOf(formatCount(tally.games), tally, tally.games)),
            rowOf("Exact", exact, 1),
          ],
        }}
      />
    </>
  );
}
