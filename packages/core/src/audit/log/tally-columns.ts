import { attempt, InputError } from "../../base/index.ts";
import { AMOUNT, COUNT, DRAWN, firstOf, isFarFromOne, says } from "./candidates.ts";
import type { LogFlags } from "./options.ts";
import { LogQuestion, listColumns } from "./question.ts";
import { type Column, coinOf, type Line, outcomeOf, type Table } from "./table/index.ts";

const FACES = /^(face|side|number|ball|pocket|outcome)$/;
/** Headings of counts, if they stand beside faces. */
const THROWS = /(hit|roll|spin|throw|draw)s$|^(group|class)/;
const WORKED_OUT = /expect|erwart|relativ|percent|%/;

/** Each pair of a column of outcomes and a column of their counts that a table may hold. */
function talliesIn({ columns }: Table): Column[][] {
  const filled = columns.filter(({ kind, cells }) => kind !== "date" && cells.length > 0);
  const [first, second] = filled;
  if (filled.length === 2) {
    const isCountFirst = says(COUNT, first) || (!first.heading && isFarFromOne(first) && !isFarFromOne(second));
    return [isCountFirst ? [second, first] : filled];
  }
  const isWhole = ({ cells }: Column): boolean => cells.some((cell) => AMOUNT.test(cell.replace(/\.0$/, "")));
  const counts = filled.slice(1).filter((column) => isWhole(column) && !says(WORKED_OUT, column));
  const isKey = (own: Column): boolean => new Set(own.cells).size === own.cells.length && !isFarFromOne(own);
  const named = counts.filter((column) => says(COUNT, column));
  return firstOf(named, counts).flatMap((count) =>
    filled.filter((own) => own === first || (own.index < count.index && isKey(own))).map((faces) => [faces, count]),
  );
}

const choicesOf = (table: Table, tallies: Column[][]): LogFlags[] =>
  tallies.map((tally) =>
    tallies.length > 1 ? { counts: true, columns: listColumns(tally, table) } : { counts: true },
  );

/**
 * A tally's column of outcomes and its column of counts.
 * @throws {@link InputError} unless it is plain which those are.
 */
export function tallyColumns(table: Table, asked: Column[] = []): Column[] {
  const tallies =
    asked.length === 2 ? [asked] : talliesIn(table).filter((tally) => asked.every((own) => tally.includes(own)));
  if (tallies.length !== 1) throw new LogQuestion({ code: "tally-needs-two" }, "columns", choicesOf(table, tallies));
  const [[faces, counts]] = tallies;
  // A first row whose count is garbled would pass for a header, and its outcome for one that never came.
  if (/^\d+$/.test(faces.heading) && !says(COUNT, counts)) {
    throw new InputError({ code: "row-not-a-count", typed: counts.heading }, "file");
  }
  return [faces, counts];
}

/** Asks, if a table of distinct outcomes has numbers beside them that may be their counts. */
export function askIfTally(table: Table, numbers: Column[]): void {
  const { rows, columns, notation } = table;
  const tallies = talliesIn(table);
  const isLikely = ([faces, counts]: Column[]): boolean => {
    if (faces.kind === "list" || columns[0].kind === "date" || new Set(faces.cells).size < rows.length) return false;
    if (columns.some((own) => own !== faces && says(COUNT, own))) return true;
    if (says(FACES, faces) && says(THROWS, counts) && rows.length <= 100) return true;
    // Too few rows for a verdict on draws lose nothing by the question.
    const isHigh = rows.length <= 12 && !says(DRAWN, counts) && Math.max(...counts.numbers) > 12;
    return numbers.every((own) => own === faces || own === counts) && (isFarFromOne(counts) || isHigh);
  };
  const [, counts] = tallies.find(isLikely) ?? [];
  if (!counts || columns.filter(({ cells }) => cells.length > 0).length > 4 || notation !== "number") return;
  const choices = [...choicesOf(table, tallies), { columns: listColumns([counts], table) }];
  throw new LogQuestion({ code: "tally-unclear", columns: [counts] }, "counts", choices);
}

/**
 * The rows of a tally that runs across, with the outcomes above their counts, if these lines are one.
 * @throws {@link LogQuestion} if they look like one, and `counts` is not given.
 */
export function tallyAcross(lines: readonly Line[], { split }: Table, counts = false): Line[] | undefined {
  const cut = attempt(() => (lines.length === 2 ? lines.map(({ text }) => split(text)) : []));
  const [faces = [], numbers = []] = cut.ok ? cut.value : [];
  // A first cell may only label its row.
  const from = Number(!AMOUNT.test(numbers[0] ?? ""));
  const own = faces.slice(from).map(outcomeOf);
  const cells = numbers.slice(from);
  if (own.length !== cells.length || !cells.every((cell) => AMOUNT.test(cell))) return undefined;
  const isCounted = own.every((face, i) => face === i + 1) && cells.some((cell) => Number(cell) > own.length);
  const isPlain = own.length === 2 ? coinOf(own) !== undefined : own.length > 2 && (counts || isCounted);
  if (!isPlain) return undefined;
  if (!counts) throw new LogQuestion({ code: "tally-across" }, "counts", [{ counts: true }]);
  return own.map((face, i) => ({ number: lines[1].number, text: `${face}\t${cells[i]}` }));
}
