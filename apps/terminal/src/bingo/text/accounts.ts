import { isDeepStrictEqual } from "node:util";
import { writeWholeFile } from "@fairdraw/cli/held-file";
import { InputError, tidy } from "@fairdraw/core/base";
import type { CallerAction, CallerSnapshot, EveningRaffle } from "@fairdraw/core/bingo/caller";
import { statementCsv } from "@fairdraw/core/bingo/csv";
import {
  type AccountLine,
  type Accounts,
  EMPTY_ACCOUNTS,
  type Statement,
  type StatementLine,
} from "@fairdraw/core/bingo/evening";
import { type CurrencyCode, formatAmount } from "@fairdraw/core/money";
import { formatCount, printable, quote, say } from "@fairdraw/core/words";
import { checkEnding, isPdf } from "../../paper/file-name.ts";
import type { DocumentOptions } from "../../paper/write-document.ts";
import { describeProgress } from "../../raffle/text/wording.ts";
import { dateLines } from "./report.ts";

/** A prize of money that has been won. */
export type Payment = StatementLine & Required<Pick<StatementLine, "payment">>;

/** Whether anything has been entered. */
export function hasAccounts(accounts: Accounts): boolean {
  return !isDeepStrictEqual(accounts, EMPTY_ACCOUNTS);
}

/** A change of the accounts that is refused if it adds a mistake. */
export function changeAccounts(changes: Partial<Accounts>): CallerAction {
  return { type: "accounts", changes, strict: true };
}

/** @throws {@link InputError} unless the text is a way to round. */
export function parseRounding(typed: string): Accounts["rounding"] {
  const way = (["down", "nearest", "up"] as const).find((it) => it === tidy(typed).toLowerCase());
  if (way) return way;
  throw new InputError(`Round down, nearest or up, not ${quote(typed)}.`, "rounding");
}

/** The change that marks a prize as still owed, or as handed over. */
export function markOwed({ owed }: Accounts, { payment: { key } }: Payment, isOwed: boolean): CallerAction {
  return changeAccounts({ owed: [...owed.filter((other) => other !== key), ...(isOwed ? [key] : [])] });
}

/** The prizes of money, in the statement's order. */
export function paymentsOf(statement: Statement | null): Payment[] {
  return statement?.lines.filter((line): line is Payment => line.payment !== undefined) ?? [];
}

/** @throws {@link InputError} if the accounts have a mistake, as those from the site may. */
export function statementOrMistake({ statement, figures }: CallerSnapshot): Statement {
  if (statement) return statement;
  throw Object.values(figures.mistakes)[0];
}

/** A line of a statement, as in `Cards sold: $80.00 (40 × $2.00; As handed out)`. */
export function describeLine(line: StatementLine, currency: CurrencyCode, locale?: string): string {
  const { what, who, count, each, cents, note, payment } = line;
  const sold =
    count !== null && `${formatCount(count)}${each === null ? "" : ` × ${formatAmount(each, currency, locale)}`}`;
  const how = [sold, cents !== null && note, payment?.isOwed && "still owed"].filter(Boolean).join("; ");
  const worth = cents === null ? note : formatAmount(cents, currency, locale);
  return printable(`${what}: ${worth}${who && ` to ${who}`}${how && ` (${how})`}`);
}

/** A line of the accounts as it was typed. */
export function describeTyped({ kind, what, count, amount }: AccountLine): string {
  return printable(`${say({ code: `line-${kind}` })}: ${count && `${count} × `}${amount}${what && ` for ${what}`}`);
}

/** The totals of a statement in one line. */
export function describeTotals({ income, prizes, costs, raised, currency }: Statement, locale?: string): string {
  const [taken, paid, spent, left] = [income, prizes, costs, raised].map((cents) =>
    formatAmount(cents, currency, locale),
  );
  return `Raised ${left}: income ${taken}, prizes ${paid}, costs ${spent}`;
}

/** A whole statement, with each total over its lines. */
export function statementLines(statement: Statement, locale?: string): string[] {
  const { title, currency, startedAt, lines, income, prizes, costs, raised, notes } = statement;
  const listed = (heading: string, total: number, wanted: StatementLine["section"]): string[] => [
    `${heading}: ${formatAmount(total, currency, locale)}`,
    ...lines.filter(({ section }) => section === wanted).map((line) => `  ${describeLine(line, currency, locale)}`),
  ];
  return [
    title ? `Statement: ${printable(title)}` : "Statement",
    ...dateLines(startedAt),
    ...listed("Income", income, "income"),
    ...listed("Prizes", prizes, "prize"),
    ...listed("Costs", costs, "cost"),
    `Raised: ${formatAmount(raised, currency, locale)}`,
    ...notes.map(printable),
  ];
}

/**
 * Writes a statement as CSV or as a PDF, by the file's name.
 * @returns What to tell the host.
 */
export async function writeStatement(
  statement: Statement,
  path: string,
  options: DocumentOptions = {},
): Promise<string> {
  checkEnding(path, "A statement's name", ".pdf", ".csv");
  if (isPdf(path)) return (await import("../../paper/write-document.ts")).writeDocument(path, statement, options);
  writeWholeFile(path, statementCsv(statement), options.force);
  return `Wrote the statement to ${printable(path)}.`;
}

/** Where a raffle comes in the plan, and how far it is. */
export function describeRaffle({ after, view, isDue }: EveningRaffle): string {
  const state = view ? `${describeProgress(view)}${view.over ? ", over" : ""}` : "not sealed";
  return `${after === 0 ? "before game 1" : `after game ${after}`}, ${state}${isDue ? ", due now" : ""}`;
}
