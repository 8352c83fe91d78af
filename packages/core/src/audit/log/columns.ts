import {
  AMOUNT,
  askColumns,
  COUNT,
  candidatesAmong,
  DIE,
  DRAWN,
  firstOf,
  isAside,
  isFarFromOne,
  mayStandAlone,
  numbersOf,
  RESULT,
  says,
} from "./candidates.ts";
import type { LogFlags, LogOptions } from "./options.ts";
import {
  areAlike,
  isCounter,
  isOneDraw,
  isOneOrder,
  isRepeating,
  mainBalls,
  sortedShare,
  takesTurns,
} from "./patterns.ts";
import { listColumns, namedColumns, plainName } from "./question.ts";
import { type Column, coinOf, commonest, guessCell, readCell, type Table, type Value } from "./table/index.ts";
import { askIfTally, tallyColumns } from "./tally-columns.ts";

/** Headings that may be those of the draw itself, where nothing else is. */
const MAY_BE_DRAWN =
  /^(draw|game|deal|hand|shuffle|ziehung|total|sum|face|score|pocket|ticket|wert|wurf|augen|ergebnis|gezogen|throw|no\.|d\d+)$|number|zahlen|dice|winning/;
/** Headings that say where or how many, even with the word "number". */
const PLACE = /desk|table|seat|group|team|student|room|class|period|number of|sold|entr|players|members/;
/** Headings that say who threw or drew. */
const PERSON = /^(name|nom|nombre|player|spieler|student|dealer|user)$/;
/** Headings over an order, which may be the draw even though it was never mixed. */
const ORDER = /place|position|rank|order|pick|lottery/;
/** Without a header, a column with more different words than so many holds names. */
const MOST_SIDES = 6;

const stemOf = ({ heading }: Column): string => plainName(heading).replace(/\d+(st|nd|rd|th)?|[^\p{L}]/gu, "");
const wordsIn = ({ cells }: Column): Value[] => [...new Set(cells.flatMap((cell) => readCell(cell, "word")))];
const isCoin = (column: Column): boolean =>
  column.cells.filter((cell) => coinOf(readCell(cell, "word"))).length > 0.8 * column.cells.length;

/** Groups of columns whose headings differ only in a number, such as `n1` to `n6`. */
function familiesIn(columns: readonly Column[]): Column[][] {
  const numbered = columns.filter(
    ({ heading, kind, cells }) => /\d/.test(heading) && kind !== "date" && cells.length > 0,
  );
  const stems = numbered.map(stemOf);
  // A member that cannot be read makes bad rows. It must not just drop out of the draw.
  const families = [...new Set(stems)].map((stem) => numbered.filter((_, i) => stems[i] === stem));
  const areDice = (family: Column[]): boolean => family.every(({ heading }) => DIE.test(heading));
  return families.filter((own) => own.length > 1 && own.some(({ kind }) => kind === "ball") && !areDice(own));
}

/** The draw among columns of one number each, unless there is doubt. */
function plainDraw(table: Table, columns: Column[], pick: number | undefined): Column[] | undefined {
  const families = familiesIn(table.columns).filter((own) => !isAside(own[0]) || own.length > columns.length);
  const named = families.filter(([first]) => DRAWN.test(stemOf(first)) && !isAside(first));
  const [family, rival] = (named.length > 0 ? named : families).sort((a, b) => b.length - a.length);
  const draw = family ?? columns;
  const [first, last] = [draw[0].index, draw[draw.length - 1].index];
  const mayBelong = (other: Column): boolean => {
    if (other.index > first && other.index < last) return other.kind === "ball" || /^\d[\d.,]*$/.test(other.cells[0]);
    if (!columns.includes(other)) return false;
    // A sorted draw that lost its first or last ball to an odd heading would look biased.
    const rows = numbersOf(table, other.index < first ? [other, ...draw] : [...draw, other]);
    return other.heading === "" || (sortedShare(rows, draw.length + 1) >= 0.95 && isOneDraw(rows));
  };
  const others = table.columns.filter((other) => !draw.includes(other) && !isAside(other));
  if (rival?.length === draw.length || others.some(mayBelong)) return undefined;
  if (named.length > 0 || table.notation !== "number") return draw;

  const all = numbersOf(table, draw);
  const length = Math.max(2, pick ?? mainBalls(all, draw.length) ?? draw.length);
  const rows = all.map((row) => row.slice(0, length));
  // Dice cannot be told by their numbers from a desk or a seat beside them.
  const isOdd = (): boolean => table.hasHeader || draw.length === 2 || areAlike(rows).includes(false);
  const isVague = !family && rows.length > 2 && isRepeating(rows) && isOdd();
  const rest = columns.filter((column) => !draw.includes(column));
  const [beside = []] = candidatesAmong(table, rest);
  const isOutdone = beside.length >= draw.length && isOneDraw(numbersOf(table, beside));
  return isOneDraw(rows) && !isVague && !isOutdone ? draw : undefined;
}

/** The columns of words that could be the draw. */
function wordColumns(table: Table, columns: Column[], hasNumbers: boolean): Column[] {
  const most = hasNumbers && !table.hasHeader ? MOST_SIDES : Math.max(2, table.rows.length / 2);
  const texts = columns.filter(
    ({ kind, cells }) =>
      kind !== "date" && (kind === "other" || table.notation === "word") && 2 * cells.length >= table.rows.length,
  );
  const wordy = texts.filter((column) => {
    const words = wordsIn(column);
    const isVaried = words.length > 1 || says(DRAWN, column) || (table.hasHeader && columns.length <= 2);
    const areWords = words.filter((word) => /^\D/.test(String(word))).length > words.length / 2;
    return isVaried && areWords && words.length <= most && !isAside(column);
  });
  const unplanned = wordy.filter((column) => says(RESULT, column) || !takesTurns(column.cells));
  return firstOf(texts.filter(isCoin), unplanned, hasNumbers ? [] : wordy);
}

/** The column that has a whole draw in each cell, if there is one. Columns of one number each are then no part of it. */
function listColumn(table: Table, lists: Column[], numbers: Column[]): Column | undefined {
  const areNumbers = table.notation === "number";
  const likely = lists.filter((own) => !isAside(own) && !(areNumbers && own.cells.every((cell) => AMOUNT.test(cell))));
  const named = lists.filter((own) => says(MAY_BE_DRAWN, own));
  const found = firstOf(likely, named, numbers.length > 0 ? [] : lists);
  if (found.length === 0) return undefined;
  const length = commonest(found[0].cells.map((cell) => guessCell(cell)?.values.length)) ?? 0;
  const rivals = areNumbers && !says(DRAWN, found[0]) ? numbers.filter((own) => !isAside(own)) : [];
  const [beside = []] = candidatesAmong(table, rivals);
  // A pair of numbers may be a score or a price.
  const isOutdone = beside.length >= (length < 3 ? 1 : length);
  if (found.length > 1 || isOutdone) throw askColumns(table, [...found.map((list) => [list]), beside]);
  return found[0];
}

/** Whether a lone column of numbers is the draw, and not a desk, an age or a pot beside one of its `rivals`. */
function standsAlone(table: Table, column: Column, rivals: Column[], options: LogOptions): boolean {
  if (table.notation !== "number" || table.columns.length === 1) return true;
  const texts = [...rivals.filter(({ kind }) => kind === "other"), ...table.columns.filter(({ cells }) => !cells[0])];
  if (texts.some((own) => isCoin(own) || (says(RESULT, own) && !says(/roll|spin|number|ball/, column)))) return false;
  const isNamed = (says(DRAWN, column) || says(MAY_BE_DRAWN, column)) && !says(PLACE, column);
  if (isNamed && !takesTurns(column.cells)) return true;
  const isRivalled = rivals.some((own) => !says(PERSON, own) || says(PLACE, column));
  return !isRivalled && (options.pool !== undefined || !(isAside(column) || isFarFromOne(column)));
}

/**
 * The columns that hold the draw: those asked for, or the only plausible ones.
 * @param dated The columns that hold a date between them.
 * @throws {@link LogQuestion} if others are plausible too.
 */
export function drawColumns(table: Table, options: LogOptions, dated: readonly Column[]): Column[] {
  const asked = options.columns === undefined ? undefined : namedColumns(options.columns, table.columns);
  if (options.counts) return tallyColumns(table, asked);
  if (asked) return asked;
  const columns = table.columns.filter((column) => !dated.includes(column) && column.cells.length > 0);
  const readable = columns.filter(({ kind }) => kind === "ball" || kind === "list");
  // Outcomes that run on from line to line have no columns.
  const isRun = table.separator === "" || (table.rows.length < 3 && readable.length > 10 && !table.hasHeader);
  if (isRun) return columns.filter(({ index }) => index >= readable[0]?.index);

  const ofKind = (kind: Column["kind"]): Column[] =>
    table.notation === "word" ? [] : columns.filter((own) => own.kind === kind);
  const balls = ofKind("ball");
  const plain = balls.filter((column) => !isAside(column));
  const named = firstOf(plain, balls);
  const counters = named.filter((column, i) => (i < 2 || i === named.length - 1) && isCounter(column.numbers));
  // When nearly every column counts up, that is the draw's own fault.
  const numbers = named.filter((column) => counters.length >= 3 || !counters.includes(column));
  const list = listColumn(table, ofKind("list"), numbers);
  if (!options.order && !options.pool && (!list || says(COUNT, list))) askIfTally(table, numbers);
  if (list) return [list];

  const hasNumbers = numbers.some((column) => !isAside(column));
  const words = wordColumns(table, columns, hasNumbers);
  const shared = words.slice(-1).flatMap(wordsIn);
  const akin = words.filter((own) => isCoin(own) || wordsIn(own).some((word) => shared.includes(word)));
  // A call or a bet has the same words as the result, but another heading.
  const areOneDraw = akin.length === words.length && new Set(words.map(stemOf)).size === 1;
  if (areOneDraw && !hasNumbers && isCoin(words[0])) return words;
  const isMixed = (own: number[]): boolean =>
    isOneOrder(own) && [own, [...own].reverse()].every((way) => sortedShare([way], own.length) < 1);
  const mixed = balls.filter((column) => isMixed(column.numbers));
  if (mixed.length === 1 && (options.order || !hasNumbers)) return mixed;
  const unmixed = balls.filter((own) => hasNumbers && says(ORDER, own) && isOneOrder(own.numbers));
  const orders = [...new Set([...mixed, ...unmixed])];
  // A coin that never changes sides looks like a remark, and the names before it like the draw.
  const isStuck = (own: Column): boolean =>
    own.index > words[0].index && /^\p{L}/u.test(own.cells[0]) && wordsIn(own).length === 1 && !isAside(own);
  const stuck = areOneDraw && !says(DRAWN, words[0]) ? columns.filter(isStuck) : [];
  if (areOneDraw && numbers.length + orders.length + stuck.length === 0) return words;

  const candidates = firstOf(numbers, words.length + orders.length > 0 ? [] : counters);
  if (candidates.length + words.length + orders.length === 0) return [];
  const draw = candidates.length > 0 ? plainDraw(table, candidates, options.pick) : undefined;
  // A club's whole draw may be its "Bonus ball", and a class's its "Total".
  const asides = balls.filter((own) => !named.includes(own) && mayStandAlone(own) && !isCounter(own.numbers));
  if (draw && (draw.length > 1 || standsAlone(table, draw[0], [...words, ...orders, ...asides], options))) return draw;
  const [best = [], ...others] = candidatesAmong(table, candidates);
  const lone = [...words, ...stuck, ...(best.length > 1 ? [] : asides)].map((column) => [column]);
  const asOrders = orders.map((column): LogFlags => ({ order: true, columns: listColumns([column], table) }));
  throw askColumns(table, [best, ...familiesIn(columns), ...others, akin, ...lone], asOrders);
}
