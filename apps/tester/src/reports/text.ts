import { type CountChart, farthestBars, outlierOf } from "@fairdraw/core/audit";
import { formatCount, formatP, printable } from "@fairdraw/core/words";
import type { Audited } from "./files.ts";

const WIDTH = 80;
const [MOST_BARS, LONGEST_BAR] = [12, 30];

/** Breaks a sentence between words, on a terminal only: a script may look for a phrase in it. */
function wrap(start: string, sentence: string): string[] {
  if (!process.stdout.isTTY) return [start + sentence];
  const room = Math.max(20, Math.min(WIDTH, process.stdout.columns) - start.length);
  const lines = sentence.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, "g")) ?? [];
  return lines.map((line, i) => (i === 0 ? start : " ".repeat(start.length)) + line);
}

function chartLines({ title, bars: all }: CountChart): string[] {
  const bars = farthestBars(all, MOST_BARS);
  const top = Math.max(...bars.map(({ count }) => count));
  const width = Math.max(...bars.map(({ name }) => name.length));
  const lines = bars.map((counted) => {
    const { name, count, expected } = counted;
    const bar = "#".repeat(Math.round((LONGEST_BAR * count) / top)).padEnd(LONGEST_BAR);
    const off = { high: "  too many", low: "  too few", usual: "" }[outlierOf(counted) ?? "usual"];
    const figure = formatCount(count).padStart(formatCount(top).length);
    return `  ${name.padStart(width)}  ${bar}  ${figure} (${formatCount(Math.round(expected))} expected)${off}`;
  });
  return [`  ${title}${bars.length < all.length ? ` (the ${bars.length} farthest off)` : ""}`, ...lines, ""];
}

/** An audit as lines of text. The verdict comes last, where it stays on the screen. */
export function auditLines({ subject, report, reading, chart }: Audited): string[] {
  const row = (mark: string, name: string): string => `  ${mark.padEnd(6)}${name.padEnd(18)}`;
  return [
    `Audit of ${printable(subject)}`,
    ...reading.flatMap((sentence) => wrap("  ", sentence)),
    "",
    ...report.tests.flatMap(({ name, ok, p, finding }) => [
      `${row(ok ? "ok" : "FAIL", name)}p ${p < 1e-300 ? "" : "= "}${formatP(p)}`,
      ...(finding === undefined ? [] : wrap("          ", finding)),
    ]),
    ...report.leftOut.flatMap(({ name, reason }) => wrap(row("-", name), `left out: ${reason}`)),
    "",
    ...(chart && report.verdict === "fail" ? chartLines(chart) : []),
    ...report.warnings.flatMap((warning) => wrap("Warning: ", warning)),
    ...wrap(`${report.verdict.toUpperCase()}: `, report.summary),
  ];
}
