import { range } from "../base/index.ts";

/** How often each item came in each position, or each period, against what chance would give. */
export interface HeatMap {
  /** What runs down the side and what runs along the top, such as `Ball` and `Position`. */
  rowTitle: string;
  columnTitle: string;
  rows: string[];
  columns: string[];
  /** By row, then column: how many standard deviations the count lies above its expected value. */
  scores: number[][];
}

/** One side of a table. */
export interface Axis {
  title: string;
  length: number;
  label: (index: number) => string;
}

const MOST_BANDS = 100;
/** The score that gets the strongest colour. */
const FULL_HEAT = 6;
const [COLD, NEUTRAL, HOT] = [
  [24, 86, 168],
  [247, 244, 236],
  [186, 44, 20],
];

/** A long side is cut into bands of neighbours, so that the picture keeps its size. */
function bandsOf({ length }: Axis): number[][] {
  const width = Math.ceil(length / MOST_BANDS);
  return range(0, Math.ceil(length / width) - 1).map((i) => range(i * width, Math.min(length, (i + 1) * width) - 1));
}

/**
 * A table of counts as a heat map.
 * @param chance A cell's chance of being counted in one draw.
 * @param drawsIn How many draws a column covers.
 */
export function makeHeatMap(
  [down, across]: readonly [Axis, Axis],
  count: (row: number, column: number) => number,
  chance: number,
  drawsIn: (column: number) => number,
): HeatMap {
  const [rows, columns] = [bandsOf(down), bandsOf(across)];
  const score = (rowBand: number[], columnBand: number[]): number => {
    let [found, expected] = [0, 0];
    for (const column of columnBand) {
      for (const row of rowBand) found += count(row, column);
      expected += rowBand.length * drawsIn(column) * chance;
    }
    return (found - expected) / Math.sqrt(expected * (1 - chance)) || 0;
  };
  return {
    rowTitle: down.title,
    columnTitle: across.title,
    rows: rows.map(([first]) => down.label(first)),
    columns: columns.map(([first]) => across.label(first)),
    scores: rows.map((row) => columns.map((column) => score(row, column))),
  };
}

/** The colour of a score: blue for too seldom, red for too often, and pale for what luck often gives. */
export function heatColour(score: number): string {
  const strength = Math.min(1, Math.abs(score) / FULL_HEAT) ** 1.4;
  const channels = (score > 0 ? HOT : COLD).map((full, i) => Math.round(NEUTRAL[i] + strength * (full - NEUTRAL[i])));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** The colours of a heat map's key, from the coldest to the hottest. */
export const HEAT_SCALE: readonly string[] = range(-FULL_HEAT, FULL_HEAT).map(heatColour);

/** Which labels of a side to show, so that they do not touch. */
export function ticksOf(labels: readonly string[]): number[] {
  const room = labels.some((label) => label.length > 4) ? 4 : 13;
  const step = Math.ceil(labels.length / room);
  return range(0, labels.length - 1).filter((index) => index % step === 0);
}

/** A heat map in a sentence, for those who cannot see it. */
export function describeHeatMap({ rowTitle, columnTitle, scores }: HeatMap): string {
  const cells = scores.flat();
  const [hot, cold] = [1, -1].map((sign) => cells.filter((score) => sign * score > 4).length);
  return `${rowTitle} by ${columnTitle.toLowerCase()}: of ${cells.length} squares, ${hot} are far above their expected count and ${cold} far below.`;
}
