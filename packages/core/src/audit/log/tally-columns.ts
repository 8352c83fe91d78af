import { InputError } from "../../base/index.ts";
import { AMOUNT, askColumns, COUNT, firstOf, isFarFromOne, says } from "./candidates.ts";
import { LogQuestion, listColumns } from "./question.ts";
import type { Column, Table } from "./table/index.ts";

/**
 * A tally's column of outcomes and its column of counts.
 * @throws {@link InputError} unless it is plain which those are.
 */
export function tallyColumns(table: Table, asked: Column[] | undefined): Column[] {
  const [faces, ...others] = table.columns.filter(({ cells }) => cells.length > 0);
  const counts = others.filter(({ kind, cells }) => kind !== "date" && cells.some((cell) => AMOUNT.test(cell)));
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
  return chosen;
}

/** Asks, if a table of distinct outcomes has numbers beside them that may be their counts. */
export function askIfTally(table: Table, numbers: Column[]): void {
  const [faces, ...others] = table.columns.filter(({ cells }) => cells.length > 0);
  const isKey = faces.kind !== "date" && faces.kind !== "list" && new Set(faces.cells).size === table.rows.length;
  const counts = others.find(
    (column) =>
      says(COUNT, column) ||
      (numbers.at(-1) === column && numbers.every((own) => own === faces || own === column) && isFarFromOne(column)),
  );
  if (!counts || !isKey || others.length > 3 || table.notation !== "number") return;
  const choices = [{ counts: true }, { columns: listColumns([counts], table) }];
  throw new LogQuestion({ code: "tally-unclear", columns: [counts] }, "counts", choices);
}
