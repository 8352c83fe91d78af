import { InputError, range, tidy } from "../../base/index.ts";
import type { Column, FirstRows } from "./first-rows.ts";
import { guessCell } from "./notation.ts";

const BONUS =
  /bonus|extra|super|zusatz|power ?ball|mega ?ball|cash ?ball|thunder ?ball|star|stern|lucky|euro ?zahl|chance|joker|jolly|compl[eé]ment|supp|reintegro|^(pb|mb|bb|sz|zz)$/;
const ABOUT_THE_DRAW =
  /date|datum|time|multipl|megaplier|play\b|jackpot|prize|amount|sales|price|payout|winners|total|machine|\bset\b|\bid\b|^(draw|game|round|deal|hand|shuffle|ziehung) ?(no|nr|num|number|id|#)?\.?$|^(#|no\.?|nr\.?|index|row|year|month|day|week|sum)$/;
/** The heading of a ball's column, without its number. */
const BALL_STEM = /^(n|no|nr|z)$|num|ball|boule|bola|(?<!an)zahl|card/;
/** Such as `1,500,000` and `12,50`, which would pass for lists. */
const AMOUNT = /^\d{1,3}([,. ]\d{3})+(,\d\d)?$|^\d+,\d\d$/;

const nameOf = ({ heading }: Column): string => tidy(heading).toLowerCase().replaceAll("_", " ");
const stemOf = (column: Column): string => nameOf(column).replace(/\d+(st|nd|rd|th)?|[^\p{L}]/gu, "");
const isAside = (column: Column): boolean => BONUS.test(nameOf(column)) || ABOUT_THE_DRAW.test(nameOf(column));
const numbersIn = ({ cells }: Column): number[] => cells.flatMap((cell) => guessCell(cell)?.values ?? []);

function ambiguous(columns: readonly Column[]): InputError {
  return new InputError({ code: "columns-unclear", columns }, "columns");
}

/** Whether a column numbers the rows. */
function isCounter(column: Column): boolean {
  const numbers = numbersIn(column);
  const steps = numbers.slice(1).map((number, i) => number - numbers[i]);
  const mostlyBy = (step: number): boolean => steps.filter((own) => own === step).length >= 0.8 * steps.length;
  if (steps.length >= 2 && (mostlyBy(1) || mostlyBy(-1))) return true;
  const isOneWay = steps.every((step) => step > 0) || steps.every((step) => step < 0);
  const isDense = Math.max(...numbers) - Math.min(...numbers) < 2 * numbers.length;
  return numbers.length >= 20 && new Set(numbers).size === numbers.length && (isOneWay || isDense);
}

/** The likeliest group of columns whose headings differ only in a number, such as `n1` to `n6`. */
function numberedFamily(columns: readonly Column[]): Column[] | undefined {
  const families = new Map<string, Column[]>();
  for (const column of columns.filter(({ heading }) => /\d/.test(heading))) {
    const stem = stemOf(column);
    families.set(stem, [...(families.get(stem) ?? []), column]);
  }
  // The name counts before the size: a lottery's file may have more tiers of prizes than balls.
  const merit = ([first]: Column[]): number => (isAside(first) ? 0 : BALL_STEM.test(stemOf(first)) ? 2 : 1);
  const compare = (a: Column[], b: Column[]): number => merit(b) - merit(a) || b.length - a.length;
  const [best, next] = [...families.values()].filter((family) => family.length > 1).sort(compare);
  if (next !== undefined && compare(best, next) === 0) throw ambiguous([...best, ...next]);
  return best;
}

/** Whether a column beside a sorted draw carries its order on, as a ball with an odd heading would. */
function carriesOn(rows: FirstRows["rows"], family: readonly Column[], other: Column): boolean {
  const run = [...family, other].map(({ index }) => index).sort((a, b) => a - b);
  const rises = (row: string[]): boolean => run.slice(1).every((index, i) => Number(row[index]) > Number(row[run[i]]));
  const isBeside = other.index === family[0].index - 1 || other.index === family[family.length - 1].index + 1;
  const balls = new Set(family.flatMap(numbersIn));
  const own = numbersIn(other);
  const isAlike = own.filter((number) => balls.has(number)).length > own.length / 2;
  return isBeside && isAlike && rows.filter(rises).length >= 0.95 * rows.length;
}

function ballColumns({ columns: all, rows }: FirstRows): Column[] {
  const columns = all.filter((column) => column.kind === "ball");
  const named = columns.filter((column) => !isAside(column));
  const candidates = named.length > 0 ? named : columns;
  const counters = candidates.filter((column, i) => (i < 2 || i === candidates.length - 1) && isCounter(column));
  // When nearly every column counts up, that is the draw's own fault.
  const rest =
    counters.length < Math.min(3, candidates.length) ? candidates.filter((c) => !counters.includes(c)) : candidates;
  // A member of the family that cannot be read makes bad rows. It must not just drop out of the draw.
  const family = numberedFamily(all.filter((column) => column.kind !== "date" && column.cells.length > 0));
  if (family?.some((column) => column.kind === "ball") && (!isAside(family[0]) || family.length > rest.length)) {
    const within = ({ index }: Column): boolean => index > family[0].index && index < family[family.length - 1].index;
    const mayBelong = (other: Column): boolean =>
      other.heading === "" || within(other) || carriesOn(rows, family, other);
    if (rest.some((other) => !family.includes(other) && mayBelong(other))) throw ambiguous(rest);
    return family;
  }
  const isAmong = ({ index }: Column): boolean => index > rest[0]?.index && index < rest[rest.length - 1].index;
  const unread = all.filter((column) => column.kind === "other" && isAmong(column) && !isAside(column));
  if (unread.some(({ cells }) => cells.some((cell) => /^\d[\d.,]*$/.test(cell)))) throw ambiguous(all);
  // A year or a sum of money lies far above every ball.
  const [top, ...others] = rest.map(numbersIn).sort((a, b) => Math.max(...b) - Math.max(...a));
  if (others.length > 0 && Math.min(...top) > 3 * Math.max(...others[0]) + 10) throw ambiguous(rest);
  return [...rest];
}

function findColumn(word: string, columns: readonly Column[]): Column | undefined {
  const name = word.toLowerCase().replaceAll("_", " ");
  const byLetter = [...name].reduce((index, letter) => 26 * index + letter.charCodeAt(0) - 96, 0);
  const position = /^[a-z]{1,2}$/.test(name) ? byLetter : Number(name);
  return columns.find((column) => name !== "" && nameOf(column) === name) ?? columns[position - 1];
}

function askedColumns(list: string, columns: readonly Column[]): Column[] {
  const whole = findColumn(tidy(list), columns);
  if (whole) return [whole];
  const chosen = list.split(/[,;]/).flatMap((part) => {
    const word = tidy(part);
    const one = findColumn(word, columns);
    if (one) return [one];
    const [from, to, ...more] = word.split(/ ?[-–:] ?/).map((end) => findColumn(end, columns));
    if (from && to && more.length === 0 && from.index <= to.index)
      return range(from.index, to.index).map((i) => columns[i]);
    throw new InputError({ code: "no-such-column", typed: word, columns }, "columns");
  });
  if (new Set(chosen).size < chosen.length) throw new InputError({ code: "column-twice" }, "columns");
  return chosen;
}

/**
 * The columns that hold the draw.
 * @param asked What `--columns` says, if it was given.
 * @throws {@link InputError} if that is wrong, or is needed.
 */
export function drawColumns(firstRows: FirstRows, asked: string | undefined): Column[] {
  const { columns, notation } = firstRows;
  if (asked !== undefined) return askedColumns(asked, columns);
  const balls = columns.filter((column) => column.kind === "ball");
  const lists = columns.filter((column) => column.kind === "list");
  const likely = lists.filter(
    (column) => !isAside(column) && !(notation === "number" && column.cells.every((cell) => AMOUNT.test(cell))),
  );
  const isDrawNamed = (column: Column): boolean =>
    /^(draw|game|deal|hand|shuffle|ziehung)$|number|zahlen/.test(nameOf(column));
  const named = lists.filter(isDrawNamed);
  const chosen = likely.length > 0 ? likely : named.length > 0 || balls.length > 0 ? named : lists;
  if (chosen.length > 1) throw ambiguous(chosen);
  return chosen.length === 1 ? chosen : ballColumns(firstRows);
}
