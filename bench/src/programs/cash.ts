import { CURRENCY_CODES } from "@fairdraw/core/money";
import { CashBox } from "@fairdraw/core/money/cash";
import { amountOf, STOCKS } from "../stocks.ts";

const size = process.argv[2] === "large" ? "large" : "small";
for (const currency of CURRENCY_CODES) {
  for (const stock of Object.values(STOCKS)) new CashBox(stock(currency), currency).pay(amountOf(size, currency));
}
