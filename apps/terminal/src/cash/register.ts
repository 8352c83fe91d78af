import { withExamples } from "@fairdraw/cli";
import type { Command } from "commander";
import { type CommonFlags, JSON_FLAG } from "../shell/flags.ts";

/** The flags of `cash` and its subcommands. */
export interface CashFlags extends CommonFlags {
  currency?: string;
  from?: string;
  float?: string;
  expected?: string;
  sold?: string;
  price?: string;
  paid?: string;
  owed?: string[];
  denominations?: string;
  ways?: string;
  shares?: string;
}

const CURRENCY_FLAG = ["--currency <code>", "any code of ISO 4217, such as EUR or MXN (default: USD)"] as const;
const DENOMINATIONS_FLAG = [
  "--denominations <values>",
  'coins and notes that Fairdraw does not know, such as "0.50 1 5"',
] as const;
const FROM_FLAG = ["--from <pieces>", 'what is in the box, such as "3x0.25 2x5" or "3 quarters, 3 dimes"'] as const;

/** Adds `cash` and its subcommands. */
export function registerCash(program: Command): void {
  const cash = program
    .command("cash")
    .description("Cash box: count the takings, pay exactly, share a prize")
    .option(...CURRENCY_FLAG)
    .option(...DENOMINATIONS_FLAG)
    .action(async (flags: CashFlags, command: Command) => (await import("./answers.ts")).openCashBox(flags, command));
  withExamples(cash, "fairdraw cash --currency GBP");

  const subcommand = (name: string, description: string): Command =>
    cash
      .command(name)
      .description(description)
      .option(...FROM_FLAG)
      .option(...CURRENCY_FLAG)
      .option(...DENOMINATIONS_FLAG)
      .option(...JSON_FLAG);

  const count = subcommand("count", "Total a cash box, and part the float from what to bank")
    .option("--float <amount>", "the change that the box started with, and keeps")
    .option("--expected <amount>", "the takings that it should hold besides")
    .option("--sold <count>", "in place of --expected: the cards sold")
    .option("--price <amount>", "with --sold: the price of one card")
    .option("--paid <amount>", "the prizes and costs that were already paid from the box")
    .option("--owed <amount>", "a prize still to be paid from it; repeat for each", (amount, owed: string[] = []) => [
      ...owed,
      amount,
    ])
    .action(async (flags: CashFlags) => (await import("./answers.ts")).printCount(flags));
  withExamples(count, 'fairdraw cash count --from "3x20 4x5 10x1 8x0.25" --float 20 --expected 72');

  const pay = subcommand("pay", "Find the fewest pieces that pay an amount exactly; exit 1 if none do")
    .argument("<amount>", "such as 12.50")
    .action(async (amount: string, flags: CashFlags) => (await import("./answers.ts")).printPayment(amount, flags));
  withExamples(pay, 'fairdraw cash pay 0.80 --from "3 quarters, 3 dimes"');

  const split = subcommand("split", "Share a prize, equally or in proportions")
    .argument("<amount>", "such as 100")
    .option("--ways <count>", "how many winners")
    .option("--shares <list>", "in place of --ways: their proportions, such as 50,30,20")
    .action(async (amount: string, flags: CashFlags) => (await import("./answers.ts")).printShares(amount, flags));
  withExamples(split, "fairdraw cash split 10 --ways 3 --currency CAD", "fairdraw cash split 100 --shares 50,30,20");
}
