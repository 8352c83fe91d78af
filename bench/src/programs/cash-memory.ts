import { CashBox } from "fairdraw";
import { amountOf, KNOWN_CODES, STOCKS } from "../stocks.ts";

for (const currency of KNOWN_CODES) {
  const amount = amountOf(process.argv[2], currency);
  for (const stock of Object.values(STOCKS)) new CashBox(stock(currency), currency).pay(amount);
}
