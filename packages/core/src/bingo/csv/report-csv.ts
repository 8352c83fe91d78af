import { plainAmount } from "../../money/index.ts";
import type { EveningReport } from "../evening/index.ts";
import { type Cell, toCsv } from "./to-csv.ts";

const HEADINGS = ["Evening", "Game", "Stage", "Pattern", "Prize", "Winner", "Card", "Call", "Paid", "Currency", "Note"];

/** An evening's report as CSV, with a row for each win. */
export function reportCsv({ title, currency, rows, startedAt, notes = [] }: EveningReport): string {
  // Later columns come last, and only for an evening that has a use for them.
  const added = (date: Cell, book: Cell): Cell[] => (startedAt || rows.some((row) => row.book) ? [date, book] : []);
  const lines = rows.map(({ game, stage, pattern, prize, name, card, call, cents, note, book }) => {
    const paid = cents === null ? null : plainAmount(cents);
    return [
      title,
      game,
      stage,
      pattern,
      prize,
      name,
      card,
      call,
      paid,
      currency,
      note,
      ...added(startedAt ?? null, book ?? null),
    ];
  });
  return toCsv([
    [...HEADINGS, ...added("Started", "Book")],
    ...lines,
    ...notes.map((note) => [title, ...new Array<Cell>(9).fill(null), note, ...added(startedAt ?? null, null)]),
  ]);
}
