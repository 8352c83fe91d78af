import { type Cell, toCsv } from "../../csv/index.ts";
import { plainAmount } from "../../money/index.ts";
import type { Statement } from "../evening/index.ts";

const HEADINGS = ["Evening", "Section", "Item", "Paid to", "Count", "Each", "Amount", "Currency", "Still owed", "Note"];
const SECTIONS = { income: "Income", prize: "Prize", cost: "Cost" };

/** A statement as CSV: a row for each line, and then the totals. */
export function statementCsv({ title, currency, lines, income, prizes, costs, raised, notes }: Statement): string {
  // As text, a loss would get the apostrophe that keeps a formula from running.
  const amount = (cents: number | null): Cell =>
    cents === null ? null : cents < 0 ? Number(plainAmount(cents, currency)) : plainAmount(cents, currency);
  const rows = lines.map(({ section, what, who, count, each, cents, payment, note }): Cell[] => {
    const owed = payment?.isOwed ? "yes" : null;
    return [title, SECTIONS[section], what, who, count, amount(each), amount(cents), currency, owed, note];
  });
  const totals = Object.entries({ Income: income, Prizes: prizes, Costs: costs, Raised: raised }).map(
    ([what, cents]) => {
      const note = what === "Raised" ? notes.join(" ") : null;
      return [title, "Total", what, null, null, null, amount(cents), currency, null, note];
    },
  );
  return toCsv([HEADINGS, ...rows, ...totals]);
}
