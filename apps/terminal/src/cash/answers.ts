import { EXIT_NO, print, printJson } from "@fairdraw/cli";
import { parseWholeNumber } from "@fairdraw/core/base";
import { type CurrencyCode, formatAmount, parseAmount, parseCurrency, splitAmount, WAYS } from "@fairdraw/core/money";
import {
  CashBox,
  type CashCount,
  countPieces,
  describeDifference,
  describeNearest,
  EMPTY_SHEET,
  formatPieces,
  listShares,
  movementsOf,
  NO_WAY_FOUND,
  type Payment,
  parsePieces,
  parseTargets,
  type Targets,
} from "@fairdraw/core/money/cash";
import { required } from "../shell/flags.ts";
import type { CashFlags } from "./register.ts";

function currencyOf(flags: CashFlags): CurrencyCode {
  return parseCurrency(flags.currency ?? "USD");
}

function boxOf(flags: CashFlags): CashBox {
  const currency = currencyOf(flags);
  return new CashBox(parsePieces(required(flags.from, "--from", '"3x0.50 2x5"'), currency), currency);
}

function countLines(count: CashCount, targets: Targets, currency: CurrencyCode): string[] {
  const show = (cents: number): string => formatAmount(cents, currency);
  const float = targets.float ?? 0;
  const lines = [`Total: ${show(count.total)}`];
  if (targets.expected !== null) {
    const less = targets.paid === null ? "" : " and less the prizes";
    lines.push(`Expected, with the float${less}: ${show(count.total - count.difference)}`);
    lines.push(describeDifference(count.difference, currency));
  }
  if (!count.keep) return [...lines, `No float can be kept. ${describeNearest(float, count.nearest, currency)}`];
  if (targets.float !== null) lines.push(`Keep ${show(float)}: ${formatPieces(count.keep, currency)}`);
  return [...lines, `Bank ${show(count.total - float)}: ${formatPieces(count.deposit, currency)}`];
}

/** Runs `cash count`. */
export function printCount(flags: CashFlags): void {
  const currency = currencyOf(flags);
  // An empty flag is most likely a script's unset variable, so it is refused and not taken as left out.
  for (const amount of [flags.float, flags.expected, flags.paid])
    if (amount !== undefined) parseAmount(amount, currency);
  const targets = parseTargets({ ...EMPTY_SHEET, ...flags }, currency);
  const count = boxOf(flags).count(movementsOf(targets));
  if (flags.json) printJson(count);
  else print(...countLines(count, targets, currency));
  if (!count.keep) process.exitCode = EXIT_NO;
}

function paymentLine(cents: number, payment: Payment, currency: CurrencyCode): string {
  if (!payment.pieces) return describeNearest(cents, payment.nearest, currency);
  return `Pay ${formatAmount(cents, currency)} in ${countPieces(payment.pieces)}: ${formatPieces(payment.pieces, currency)}`;
}

/** Runs `cash pay`. */
export function printPayment(amount: string, flags: CashFlags): void {
  const currency = currencyOf(flags);
  const cents = parseAmount(amount, currency);
  const payment = boxOf(flags).pay(cents);
  if (flags.json) printJson(payment);
  else print(paymentLine(cents, payment, currency));
  if (!payment.pieces) process.exitCode = EXIT_NO;
}

/** Runs `cash split`. */
export function printShares(amount: string, flags: CashFlags): void {
  const currency = currencyOf(flags);
  const ways = parseWholeNumber(required(flags.ways, "--ways", "3"), WAYS);
  const shares = splitAmount(parseAmount(amount, currency), ways, currency);
  const pieces = flags.from === undefined ? undefined : boxOf(flags).payEach(shares);
  if (flags.json) {
    printJson({ shares, pieces });
  } else {
    for (const row of listShares(shares, pieces ?? null)) {
      const how = row.pieces ? ` as ${formatPieces(row.pieces, currency)}` : "";
      print(`${row.who}: ${formatAmount(row.cents, currency)}${how}`);
    }
    if (pieces === null) print(NO_WAY_FOUND);
  }
  if (pieces === null) process.exitCode = EXIT_NO;
}
