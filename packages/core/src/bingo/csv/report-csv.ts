import { toCsv } from "../../csv/index.ts";
import { plainAmount } from "../../money/index.ts";
import type { EveningReport } from "../evening/index.ts";

const HEADINGS = ["Evening", "Game", "Stage", "Pattern", "Prize", "Winner", "Card", "Call", "Paid", "Currency", "Note"];

/** An evening's report as CSV, with a row for each win. */
export function reportCsv({ title, currency, rows, startedAt, notes = [] }: EveningReport): string {
  // Later columns come last, and only for an evening that has a use for them.
  const hasMore = startedAt || notes.length > 0 || rows.some((row) => row.book);
  const lines = rows.map(({ game, stage, pattern, prize, name, card, call, cents, note, book }) => {
    const paid = cents === null ? null : plainAmount(cents, currency);
    const more = hasMore ? [startedAt ?? null, book ?? null, notes.join(" ")] : [];
    return [title, game, stage, pattern, prize, name, card, call, paid, currency, note, ...more];
  });
  return toCsv([[...HEADINGS, ...(hasMore ? ["Started", "Book", "Changes"] : [])], ...lines]);
}
