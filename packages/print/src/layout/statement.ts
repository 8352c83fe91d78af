import type { Statement, StatementLine } from "@fairdraw/core/bingo/evening";
import { formatAmount } from "@fairdraw/core/money";
import { formatCount } from "@fairdraw/core/words";
import type { Pages } from "../drawing.ts";
import type { Paper } from "../order.ts";
import type { Typeface } from "../typeface.ts";
import { Document, type Section } from "./document.ts";
import type { Row } from "./flow.ts";

const SIZES = [10.5, 9, 8, 7];
const SIGNERS = ["Counted by", "Checked by"];

function sectionsOf(page: Document, statement: Statement, size: number): Section[] {
  const { lines, income, prizes, costs, raised, notes, currency } = statement;
  const { width } = page.body;
  const amount = (cents: number | null): string => (cents === null ? "" : formatAmount(cents, currency));
  const row = (what: string, how: string, cents: number | null, scale: number = 1): Row => {
    const cells = [
      { text: what, share: 0.34 },
      { text: how, share: 0.46, isSoft: true },
      { text: amount(cents), share: 0.2, align: "right" as const },
    ];
    return page.row(cells, width, scale * size);
  };
  const rowOf = ({ what, who, count, each, cents, note, payment }: StatementLine): Row => {
    const sold = count !== null && [formatCount(count), amount(each)].filter(Boolean).join(" × ");
    return row(what, [who, sold, note, payment?.isOwed && "Still owed"].filter(Boolean).join(" · "), cents);
  };
  const listed = (heading: string, wanted: StatementLine["section"]): Section => {
    const rows = lines.filter(({ section }) => section === wanted).map(rowOf);
    return { heading, columns: 1, rows, runsOn: true };
  };
  const result = [
    row("Income", "", income),
    row("Less prizes", "", prizes),
    row("Less costs", "", costs),
    row("Raised", "", raised, 1.5),
    ...notes.map((text) => page.row([{ text, share: 1, isSoft: true }], width, size)),
    page.signatures(SIGNERS.map((signer) => `${signer}: name, signature and date`)),
  ];
  return [
    listed("Income", "income"),
    listed("Prizes", "prize"),
    listed("Costs", "cost"),
    // In one table, the signatures stay on the page of the totals that they vouch for.
    { heading: "Totals", columns: 1, rows: result },
  ];
}

/**
 * Lays out an evening's statement with two signatures, on one page if it can be read there.
 * @param date The day of the evening as it is printed, if that is known.
 */
export function layOutStatement(statement: Statement, typeface: Typeface, paper: Paper, date: string = ""): Pages {
  const page = new Document(paper, typeface);
  const footer = [date && `Played on ${date}`, `Amounts in ${statement.currency}`].filter(Boolean).join(" · ");
  const layouts = SIZES.map((size) => sectionsOf(page, statement, size));
  return page.pages({ kind: "Statement", title: statement.title || "Bingo evening", footer }, layouts);
}
