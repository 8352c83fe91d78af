import { EXIT_NO, print, printJson } from "@fairdraw/cli";
import { InputError, sum } from "@fairdraw/core/base";
import {
  type CurrencyCode,
  formatAmount,
  type Pieces,
  parseAmount,
  parseCurrency,
  parseOwnPieces,
  parseShares,
  totalOf,
} from "@fairdraw/core/money";
import {
  type Balance,
  balanceAfter,
  CashBox,
  EMPTY_SHEET,
  formatPieces,
  parsePieces,
  parseTargets,
  shareOut,
} from "@fairdraw/core/money/cash";
import { countOf, say } from "@fairdraw/core/words";
import type { Command } from "commander";
import { required } from "../shell/flags.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import type { CashFlags } from "./register.ts";

function currencyOf(flags: CashFlags): CurrencyCode {
  return parseCurrency(flags.currency ?? "USD");
}

function ownPiecesOf(flags: CashFlags): number[] {
  return parseOwnPieces(flags.denominations ?? "", currencyOf(flags));
}

function piecesOf(flags: CashFlags): Pieces {
  return parsePieces(required(flags.from, "--from", '"3x0.50 2x5"'), currencyOf(flags), ownPiecesOf(flags));
}

function boxOf(flags: CashFlags): CashBox {
  return new CashBox(piecesOf(flags), currencyOf(flags), ownPiecesOf(flags));
}

function countLines(
  { count, due, snag, float, paid }: Balance,
  owed: readonly number[],
  currency: CurrencyCode,
): string[] {
  const show = (cents: number): string => formatAmount(cents, currency);
  const part = (verb: string, pieces: Pieces): string =>
    `${verb} ${show(totalOf(pieces))}: ${formatPieces(pieces, currency)}`;
  const lines = [`Total: ${show(count.total)}`];
  const less = paid === null ? "" : " and less the prizes";
  if (due) lines.push(`Expected, with the float${less}: ${show(due.cents)}`, say(due.verdict));
  for (const [place, cents] of owed.entries()) {
    const pieces = count.payments?.[place];
    lines.push(pieces ? part("Pay", pieces) : say({ code: "still-owed", cents, currency }));
  }
  if (snag) lines.push(say(snag));
  if (count.keep && float !== null) lines.push(part("Keep", count.keep));
  if (count.deposit) lines.push(part("Bank", count.deposit));
  return lines;
}

/** Runs `cash count`. */
export function printCount(flags: CashFlags): void {
  const currency = currencyOf(flags);
  // An empty flag is most likely a script's unset variable, so it is refused and not taken as left out.
  for (const amount of [flags.float, flags.expected, flags.paid])
    if (amount !== undefined) parseAmount(amount, currency);
  const targets = parseTargets({ ...EMPTY_SHEET, ...flags }, currency);
  const owed = flags.owed?.map((amount) => parseAmount(amount, currency));
  const balance = balanceAfter(piecesOf(flags), targets, currency, owed);
  if (flags.json) printJson(balance.count);
  else print(...countLines(balance, owed ?? [], currency));
  if (balance.snag || balance.count.payments?.includes(null)) process.exitCode = EXIT_NO;
}

/** Runs `cash pay`. */
export function printPayment(amount: string, flags: CashFlags): void {
  const currency = currencyOf(flags);
  const cents = parseAmount(amount, currency);
  const payment = boxOf(flags).pay(cents);
  if (!payment.pieces) process.exitCode = EXIT_NO;
  if (flags.json) printJson(payment);
  else if (!payment.pieces) print(say({ code: "box-cannot-make", cents, currency, ...payment.nearest }));
  else {
    const count = countOf(sum(Object.values(payment.pieces)), "piece");
    print(`Pay ${formatAmount(cents, currency)} in ${count}: ${formatPieces(payment.pieces, currency)}`);
  }
}

/** Runs `cash split`. */
export function printShares(amount: string, flags: CashFlags): void {
  const currency = currencyOf(flags);
  if (flags.ways !== undefined && flags.shares !== undefined) throw new InputError({ code: "ways-and-shares" });
  if (flags.shares === undefined) required(flags.ways, "--ways", "3, or --shares 50,30,20");
  const shares = parseShares({ ...flags, amount }, currency, ownPiecesOf(flags));
  const stock = flags.from === undefined ? null : piecesOf(flags);
  const { rows, snag } = shareOut(shares, stock);
  if (stock && snag) process.exitCode = EXIT_NO;
  const lines = rows.map(
    ({ who, cents, pieces }) =>
      `${say(who)}: ${formatAmount(cents, currency)}${pieces ? ` as ${formatPieces(pieces, currency)}` : ""}`,
  );
  if (flags.json) printJson({ shares, pieces: stock ? boxOf(flags).payEach(shares) : undefined });
  else print(lines.join("\n"), ...(stock && snag ? [say(snag)] : []));
}

/** Runs `cash`: the screen or, in plain mode, the list of subcommands that do the same. */
export async function openCashBox(flags: CashFlags, command: Command): Promise<void> {
  const currency = currencyOf(flags);
  const { denominations } = flags;
  parseOwnPieces(denominations ?? "", currency);
  if (!wantsScreen(flags)) command.outputHelp();
  else await openScreen(async () => (await import("./cash-screen.tsx")).CashScreen, { currency, denominations });
}
