import { range, sum } from "../../base/index.ts";
import { commonest, countsOf, type Value } from "./table/index.ts";

/** The values of some rows of a log. */
export type Rows<Item = Value> = readonly (readonly Item[])[];

const MOST_BONUS_BALLS = 3;
/** Rows that all hold the same set of so many, such as a short deck, are shuffles of it and not one draw repeated. */
const SMALLEST_ODD_SET = 13;
/** Kolmogorov and Smirnov's distance between samples of one source passes this about once in 10,000. */
const UNLIKE = 2.2;

/** The share of rows that start with `count` rising values. */
export function sortedShare(rows: Rows, count: number): number {
  const long = rows.filter((row) => row.length >= count);
  return long.filter((row) => row.slice(1, count).every((value, i) => value > row[i])).length / long.length;
}

/** Whether the rows start with `count` sorted values, far more often than luck would have it. */
export function startSorted(rows: Rows, count: number): boolean {
  const luck = range(1, count).reduce((chance, factor) => chance / factor, 1) ** rows.length;
  return luck < 1e-5 && sortedShare(rows, count) >= 0.95;
}

/** How many main balls there are, if they are sorted and have bonus balls after them, as lotteries publish them. */
export function mainBalls(rows: Rows, length: number): number | undefined {
  const counts = range(1, MOST_BONUS_BALLS).map((bonus) => length - bonus);
  return counts.find((main) => main >= 3 && startSorted(rows, main) && sortedShare(rows, main + 1) < 0.8);
}

/** The set that the rows are shuffles of, if they are. */
export function shuffledSet(rows: Rows, pick: number): number[] | undefined {
  const draws = rows.map((row) =>
    row
      .slice(0, pick)
      .map(Number)
      .sort((a, b) => a - b),
  );
  if (pick < 2 || rows.length === 0) return undefined;
  for (const lowest of [1, 0]) {
    const fitting = draws.filter((draw) => draw[0] >= lowest && draw[draw.length - 1] < lowest + pick);
    if (2 * fitting.length > draws.length) return range(lowest, lowest + pick - 1);
  }
  const usual = commonest(draws.map(String));
  const same = draws.filter((draw) => String(draw) === usual);
  const isRun = same[0][pick - 1] - same[0][0] === pick - 1;
  const isSet = same.length > Math.max(1, draws.length / 2) && new Set(same[0]).size === pick;
  return isSet && (isRun || pick >= SMALLEST_ODD_SET) ? same[0] : undefined;
}

/** Whether rows hold a value twice about as often as dice would, and not just by a slip of the pen. */
export function isRepeating(rows: Rows): boolean {
  const size = new Set(rows.flat()).size;
  const chanceOf = (row: Rows[0]): number => 1 - row.reduce<number>((p, _, i) => p * Math.max(0, 1 - i / size), 1);
  const found = rows.filter((row) => new Set(row).size < row.length).length;
  return found >= Math.min(3, rows.length) && found >= sum(rows.map(chanceOf)) / 2;
}

/** For each column, whether its numbers are spread like those of the others. */
export function areAlike(rows: Rows<number>): boolean[] {
  const all = [...countsOf(rows.flat())].sort(([a], [b]) => a - b);
  const others = rows[0].length - 1;
  return rows[0].map((_, place) => {
    const own = countsOf(rows.map((row) => row[place]));
    let [lead, widest] = [0, 0];
    for (const [value, count] of all) {
      lead += (own.get(value) ?? 0) - (count - (own.get(value) ?? 0)) / others;
      widest = Math.max(widest, Math.abs(lead));
    }
    return widest < UNLIKE * Math.sqrt(rows.length * (1 + 1 / others));
  });
}

/** As {@link areAlike}, but where all the rows or a good part are sorted, the gaps between their numbers are compared. */
function areAlikeOrSorted(rows: Rows<number>, lowest: number): boolean[] {
  const pick = rows[0].length;
  for (const step of [-1, 1]) {
    const gapsOf = (row: readonly number[]): number[] => row.map((value, i) => value - (row[i + step] ?? lowest - 1));
    const sorted = rows.map(gapsOf).filter((gaps) => gaps.every((gap) => gap > 0));
    if (sorted.length < (pick > 3 ? 0.25 : 0.95) * rows.length) continue;
    const rest = rows.filter((row) => gapsOf(row).some((gap) => gap <= 0));
    const others = rest.length > 0 ? areAlike(rest) : [];
    return areAlike(sorted).map((isAlike, place) => isAlike && others[place] !== false);
  }
  return areAlike(rows);
}

/**
 * Whether every column is part of one draw. Balls from one drum never meet their equal in a row although their ranges
 * overlap, however biased the drum is. Where too few rows show that, the columns must be spread alike. In a sorted
 * draw, the gaps between them are.
 * @param rows All of one length.
 */
export function isOneDraw(rows: Rows<number>): boolean {
  const pick = rows[0]?.length ?? 0;
  if (pick < 2 || new Set(rows.map(String)).size === 1) return true;
  const columns = rows[0].map((_, place) => rows.map((row) => row[place]));
  // A year or a sum of money lies far above every ball.
  const [top, next] = [...columns].sort((a, b) => Math.max(...b) - Math.max(...a));
  if (Math.min(...top) > 3 * Math.max(...next) + 10) return false;
  const all = countsOf(rows.flat());
  if (isRepeating(rows)) return areAlike(rows).every((isAlike, i) => isAlike || new Set(columns[i]).size === all.size);
  if (rows.length < 10 || (all.size <= pick + 1 && shuffledSet(rows, pick))) return true;
  if (rows.length >= 20 && Math.min(...top) > Math.max(...next)) return false;

  const alike = areAlikeOrSorted(rows, Math.min(...all.keys()));
  const inRow = rows.map(countsOf);
  return columns.every((column, place) => {
    const meets = sum(column.map((value, i) => (inRow[i].get(value) ?? 1) - 1));
    const byLuck = sum([...countsOf(column)].map(([value, own]) => own * ((all.get(value) ?? 0) - own))) / rows.length;
    if (meets <= byLuck / 4 && byLuck >= 7) return true;
    return alike[place] && (meets < 3 || meets < byLuck / 2);
  });
}

/** Whether numbers are all different, and fill so much of their range that draws which are put back would not be. */
export function isOneOrder(numbers: readonly number[]): boolean {
  const isDense = Math.max(...numbers) - Math.min(...numbers) < 2 * numbers.length;
  return numbers.length >= 20 && new Set(numbers).size === numbers.length && isDense;
}

/** Whether cells come in blocks or in rotation, as players and weekdays do. */
export function takesTurns(cells: readonly string[]): boolean {
  const counts = countsOf(cells);
  const recurs = (step: number): boolean =>
    cells.filter((cell, i) => cell === cells[i - step]).length > 0.9 * (cells.length - step);
  return (
    cells.length >= 20 &&
    counts.size < cells.length / 2 &&
    Math.max(...counts.values()) < 0.6 * cells.length &&
    [1, counts.size].some(recurs)
  );
}

/** Whether numbers count rows or draws. A draw that takes several rows has its number on each. */
export function isCounter(numbers: readonly number[]): boolean {
  const own = numbers.filter((number, i) => number !== numbers[i - 1]);
  const steps = own.slice(1).map((number, i) => number - own[i]);
  const mostlyBy = (step: number): boolean => steps.filter((other) => other === step).length >= 0.8 * steps.length;
  if (steps.length >= (own.length < numbers.length ? 8 : 2) && (mostlyBy(1) || mostlyBy(-1))) return true;
  return isOneOrder(own) || (own.length >= 20 && [1, -1].some((sign) => steps.every((step) => sign * step > 0)));
}
