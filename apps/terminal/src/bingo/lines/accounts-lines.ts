import { InputError, parseWholeNumber, tidy } from "@fairdraw/core/base";
import type { Caller, CallerAction, CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { type AccountLine, LINE_KINDS } from "@fairdraw/core/bingo/evening";
import { printable, say } from "@fairdraw/core/words";
import { type LineCommand, runSubcommand } from "../../plain/line-commands.ts";
import { unusedPath } from "../../saving/unused-path.ts";
import {
  changeAccounts,
  describeLine,
  describeTotals,
  describeTyped,
  markOwed,
  parseRounding,
  paymentsOf,
  statementLines,
  statementOrMistake,
  writeStatement,
} from "../text/accounts.ts";

const FIELDS = [
  { name: "price", usage: "price [AMOUNT]", summary: "The price of a card or a book" },
  { name: "sold", usage: "sold [COUNT]", summary: "How many were sold, if not as many as are out" },
  { name: "float", usage: "float [AMOUNT]", summary: "What the cash box started with" },
  { name: "notCash", usage: "not-cash [AMOUNT]", summary: "How much of the income came by card or transfer" },
  { name: "roundTo", usage: "round-to [AMOUNT]", summary: "Round shares of the takings to a multiple of this" },
] as const;

function totals({ statement, figures }: CallerSnapshot): string[] {
  return statement ? [describeTotals(statement)] : Object.values(figures.mistakes).map(({ message }) => message);
}

function listing(snapshot: CallerSnapshot): string[] {
  const { accounts, statement, view, canReprice } = snapshot;
  return [
    ...FIELDS.flatMap(({ name, usage }) =>
      accounts[name] ? `${usage.split(" ")[0]} ${printable(accounts[name])}` : [],
    ),
    ...accounts.lines.map((line, place) => `Line ${place + 1}. ${describeTyped(line)}`),
    ...paymentsOf(statement).map((line, place) => `Prize ${place + 1}. ${describeLine(line, view.settings.currency)}`),
    ...totals(snapshot),
    ...(canReprice ? ["A share that was won no longer fits the takings. Type accounts reprice to change it."] : []),
  ];
}

function parseLine(kind: AccountLine["kind"], typed: string): AccountLine {
  const [, count = "", amount, what = ""] = /^(?:(\d[\d,]*) ?[x×*] ?)?(.+?)(?: for (.+))?$/i.exec(tidy(typed)) ?? [];
  if (!amount) throw new InputError(`Give an amount, as in accounts ${kind} 40 for the hall.`);
  return { kind, what, count, amount };
}

function placeAmong(items: readonly unknown[], typed: string, noun: string): number {
  if (items.length === 0) throw new InputError(`The accounts have no ${noun} yet.`);
  return parseWholeNumber(typed, { name: `The ${noun}'s number`, min: 1, max: items.length }) - 1;
}

function subcommands({ dispatch, snapshot }: Caller): LineCommand[] {
  const change = async (action: CallerAction): Promise<string[]> => totals(await dispatch(action));
  const { accounts, statement } = snapshot();
  const { lines } = accounts;
  const rounding = (typed: string): Promise<string[]> => change(changeAccounts({ rounding: parseRounding(typed) }));
  const mark = (isOwed: boolean) => async (typed: string) => {
    const payments = paymentsOf(statement);
    return listing(await dispatch(markOwed(accounts, payments[placeAmong(payments, typed, "prize")], isOwed)));
  };
  return [
    ...FIELDS.map(({ name, ...field }) => ({
      ...field,
      run: (text: string) => change(changeAccounts({ [name]: text })),
    })),
    { usage: "rounding WAY", summary: "Round them down, nearest or up", run: rounding },
    ...LINE_KINDS.map((kind) => ({
      usage: `${kind} [N x] AMOUNT [for WHAT]`,
      summary: say({ code: `line-${kind}` }),
      run: (typed: string) => change(changeAccounts({ lines: [...lines, parseLine(kind, typed)] })),
    })),
    {
      usage: "remove LINE",
      summary: "Strike out one of those, by its number",
      run: (typed) => change(changeAccounts({ lines: lines.toSpliced(placeAmong(lines, typed, "line"), 1) })),
    },
    { usage: "owed PRIZE", summary: "A prize has not been handed over, by its number", run: mark(true) },
    { usage: "paid PRIZE", summary: "Now it has", run: mark(false) },
    {
      usage: "reprice",
      summary: "Work out the shares of games that are won again",
      run: () => change({ type: "reprice" }),
    },
  ];
}

/** The plain caller's lines for the accounts and the statement. */
export function accountsLines(caller: Caller): LineCommand[] {
  const statement = (typed: string): string[] | Promise<string> => {
    const [, paper, path] = /^(?:(a4|letter)\s+)?(.+)$/is.exec(typed) ?? [];
    const made = statementOrMistake(caller.snapshot());
    return path ? writeStatement(made, unusedPath(path), { paper }) : statementLines(made);
  };
  return [
    {
      usage: "accounts [CHANGE]",
      summary: "Show the accounts, or change them: see accounts help",
      onlyInHelp: true,
      run: (typed) => (typed === "" ? listing(caller.snapshot()) : runSubcommand(subcommands(caller), typed)),
    },
    {
      usage: "statement [FILE]",
      summary: "Show what was raised, or write a .pdf or .csv file",
      onlyInHelp: true,
      run: statement,
    },
  ];
}
