import { strictEqual } from "node:assert";
import { CashBox, type CurrencyCode } from "fairdraw";
import { amountOf, STOCKS } from "../stocks.ts";
import { time } from "../stopwatch.ts";

const [stock, currency, size] = process.argv.slice(2) as [string, CurrencyCode, string];
const [box, amount] = [new CashBox(STOCKS[stock](currency), currency), amountOf(size, currency)];
strictEqual(box.pay(amount).pieces === null, stock === "no way to pay");
time(() => box.pay(amount), 120);
