import { InputError } from "../../base/index.ts";
import { AMOUNT, askColumns, COUNT, DRAWN, firstOf, isFarFromOne, numbersIn, says } from "./candidates.ts";
import { LogQuestion, listColumns } from "./question.ts";
import type { Column, Table } from "./table/index.ts";

/** The columns that hold anything. The outcomes are in the first, unless that is headed as the counts. */
function facesFirst({ columns }: Table): Column[] {
  const filled = columns.filter(({ cells }) => cells.length > 0);
  return filled.length === 2 && says(COUNT, filled[0]) ? filled.reverse() : filled;
}

/**
 * A tally's column of outcomes and its column of counts.
 * @throws {@link InputError} unless it is plain which those are.
 */
export function tallyColumns(table: Table, asked: Column[] | undefined): Column[] {
  const [faces, ...others] = facesFirst(table);
  const counts = others.filter(
    ({ kind, cells }) => kind !== "date" && cells.some((cell) => AMOUNT.test(cell.replace(/\.0$/, ""))),
  );
  const likely = firstOf(
    counts.filter((column) => says(COUNT, column)),
    counts,
  );
  if (!asked && likely.length > 1)
    throw askColumns(
      table,
      likely.map((count) => [faces, count]),
      { counts: true },
    );
  const chosen = asked?.length === 1 && asked[0] !== faces ? [faces, ...asked] : (asked ?? [faces, ...likely]);
  if (chosen.length !== 2) throw new InputError({ code: "tally-needs-two" }, "columns");
  // A first row whose count is garbled would pass for a header, and its outcome for one that never came.
  if (/^\d+$/.test(chosen[0].heading) && !says(COUNT, chosen[1])) {
    throw new InputError({ code: "row-not-a-count", typed: chosen[1].heading }, "file");
  }
  return chosen;
}

/** Asks, if a table of distinct outcomes has numbers beside them that may be their counts. */
export function askIfTally(table: Table, numbers: Column[]): void {
  const [faces, ...others] = facesFirst(table);
  const isKey = faces.kind !== "date" && faces.kind !== "list" && new Set(faces.cells).size === table.rows.length;
  // Too few rows for a verdict on draws lose nothing by the question.
  const looksCounted = (column: Column): boolean =>
    isFarFromOne(column) || (table.rows.length <= 12 && !says(DRAWN, column) && Math.max(...numbersIn(column)) > 12);
  const counts = others.find(
    (column) =>
      says(COUNT, column) ||
      (numbers.at(-1) === column && numbers.every((own) => own === faces || own === column) && looksCounted(column)),
  );
  if (!counts || !isKey || others.length > 3 || table.notation !== "number") return;
  const choices = [{ counts: true }, { columns: listColumns([counts], table) }];
  throw new LogQuestion({ code: "tally-unclear", columns: [counts] }, "counts", choices);
}
