import { plainAmount } from "../../money/index.ts";
import type { EveningReport } from "../evening/index.ts";
import { toCsv } from "./to-csv.ts";

const HEADINGS = ["Evening", "Game", "Stage", "Pattern", "Prize", "Winner", "Card", "Call", "Paid", "Currency", "Note"];

/** An evening's report as CSV, with a row for each win. */
export function reportCsv({ title, currency, rows }: EveningReport): string {
  const lines = rows.map(({ game, stage, pattern, prize, name, card, call, cents, note }) => {
    const paid = cents === null ? null : plainAmount(cents);
    return [title, game, stage, pattern, prize, name, card, call, paid, currency, note];
  });
  return toCsv([HEADINGS, ...lines]);
}
