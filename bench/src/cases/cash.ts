import { strictEqual } from "node:assert";
import { CURRENCY_CODES } from "@fairdraw/core/money";
import { CashBox } from "@fairdraw/core/money/cash";
import { peakMegabytes, program, race, target } from "../measure.ts";
import { amountOf, STOCKS } from "../stocks.ts";

for (const [name, stock] of Object.entries(STOCKS)) {
  const contenders: Record<string, () => unknown> = {};
  for (const currency of CURRENCY_CODES) {
    const box = new CashBox(stock(currency), currency);
    for (const size of ["small", "large"] as const) {
      const amount = amountOf(size, currency);
      strictEqual(box.pay(amount).pieces === null, name === "no way to pay");
      contenders[`${currency}, ${size}`] = () => box.pay(amount);
    }
  }
  const times = await race(`Paying 999.99 and 999,999.99 from ${name}`, contenders, { turns: 5, turnMs: 40 });
  const ratios = CURRENCY_CODES.map((currency) => times[`${currency}, large`] / times[`${currency}, small`]);
  target("time for the large amount, in the worst currency", Math.max(...ratios), "at most", 3);
}

const [small, large] = ["small", "large"].map((size) => peakMegabytes([program("cash"), size]));
console.log(`\nA process that makes all those payments holds ${small.toFixed(1)} MB and ${large.toFixed(1)} MB`);
target("memory for the large amount", large / small, "at most", 3);
