import { range } from "../../base/index.ts";
import type { LogFlags } from "./options.ts";
import { isOneDraw, isRepeating, type Rows } from "./patterns.ts";
import { LogQuestion, listColumns, plainName } from "./question.ts";
import { type Column, guessCell, type Table } from "./table/index.ts";

const BONUS =
  /bonus|extra|super|zusatz|power ?ball|mega ?ball|cash ?ball|thunder ?ball|star(?!t)|stern|lucky|euro ?zahl|chance|joker|jolly|compl[eé]ment|supp|reintegro|^(pb|mb|bb|sz|zz)$/;
const ABOUT_THE_DRAW =
  /date|datum|time|multipl|megaplier|play\b|jackpot|prize|amount|sales|price|payout|winners|total|machine|\bset\b|\bid\b|^(draw|game|round|deal|hand|shuffle|ziehung) ?(no|nr|num|number|id|#)?\.?$|^(#|no\.?|nr\.?|index|row|year|month|day|weekday|week|sum)$/;
/** What the headings of a draw's columns say. */
export const DRAWN: RegExp =
  /^(n|no|nr|z|d)$|num(?!ber of)|ball|boule|bola|(?<!an)zahl|card|result|outcome|value|roll|spin|\bdie\b|dice|digit|coin|toss|flip|drawn/;
/** What the heading of the outcome says, and not that of the die or the coin that gave it. */
export const RESULT: RegExp = /result|outcome|value|roll|spin|toss|flip|drawn/;
/** The name of a die by its sides. */
export const DIE: RegExp = /^\d?[dw](4|6|8|10|12|20|100)$/i;
/** What the heading of a tally's counts says. */
export const COUNT: RegExp = /count\b|freq|times|tally|observed|anzahl|häufig/;
/** Such as `1,500,000` and `12,5`, which would pass for lists. */
export const AMOUNT: RegExp = /^\d{1,3}([,. ]\d{3})+(,\d\d?)?$|^\d+(,\d\d?)?$/;
const MOST_CHOICES = 8;

/** Whether a column's heading fits a pattern. */
export const says = (pattern: RegExp, { heading }: Column): boolean => pattern.test(plainName(heading));
/** Whether a column's heading says that it is a bonus, or about the draw and no part of it. */
export const isAside = (column: Column): boolean => says(BONUS, column) || says(ABOUT_THE_DRAW, column);
/** Whether a column that would be set aside beside a draw could also be the draw. */
export const mayStandAlone = (column: Column): boolean =>
  [BONUS, DRAWN, /total|^sum$/].some((own) => says(own, column));
/** Whether a column's numbers keep far from 1, as counts do and balls do not. */
export const isFarFromOne = ({ numbers }: Column): boolean =>
  numbers.length > 1 && 4 * Math.min(...numbers) > Math.max(12, ...numbers);
/** The first of some lists that is not empty. */
export const firstOf = (...lists: Column[][]): Column[] => lists.find((list) => list.length > 0) ?? [];

/** The rows that have a number in each of some columns. */
export function numbersOf({ rows }: Table, columns: readonly Column[]): Rows<number> {
  const numbers = rows.map((row) => columns.flatMap(({ index }) => guessCell(row[index] ?? "")?.values ?? []));
  return numbers.filter((row) => row.length === columns.length);
}

/** The question of which columns are the draw, with a choice for each candidate and then any `more`. */
export function askColumns(table: Table, candidates: Column[][], more: LogFlags[] = []): LogQuestion {
  const isNamed = (way: Column[]): number => Number(way.every((column) => says(DRAWN, column)));
  const ways = candidates.filter((way) => way.length > 0).sort((a, b) => isNamed(b) - isNamed(a));
  const offered = [...new Map(ways.map((way) => [listColumns(way, table), way]))].slice(0, MOST_CHOICES);
  const choices = offered.map(([columns, way]): LogFlags => {
    const rows = numbersOf(table, way);
    return way.length > 1 && rows.length > 0 && isRepeating(rows) ? { columns, repeats: true } : { columns };
  });
  const columns = table.columns.filter((column) => offered.some(([, way]) => way.includes(column)));
  return new LogQuestion({ code: "columns-unclear", columns }, "columns", [...choices, ...more]);
}

/** The longest run of columns that could be one draw, and then each of the others. */
export function candidatesAmong(table: Table, columns: Column[]): Column[][] {
  const runs = range(0, 5).flatMap((start) =>
    range(0, 15).map((cut) => columns.slice(start, Math.max(0, columns.length - cut))),
  );
  const best = runs
    .sort((a, b) => b.length - a.length)
    .find((run) => run.length > 1 && isOneDraw(numbersOf(table, run)));
  // Numbers that may repeat need not belong together, however alike they are.
  const isLoose = best !== undefined && isRepeating(numbersOf(table, best));
  const alone = columns
    .filter((column) => (isLoose && best.length === 2) || !best?.includes(column))
    .map((column) => [column]);
  if (isLoose && best.length > 2) return [best, best.slice(1), best.slice(0, -1), ...alone];
  return best ? [best, ...alone] : columns.length > 2 ? [columns, ...alone] : alone;
}
