import { peakMegabytes, program, race, warm, ways } from "../measure.ts";
import { KNOWN_CODES, STOCKS } from "../stocks.ts";
import { row } from "../table.ts";

for (const stock of Object.keys(STOCKS)) {
  const payments = KNOWN_CODES.flatMap((currency) => [`${currency} small`, `${currency} large`]);
  const contenders = ways(payments, (payment) => warm("cash", stock, ...payment.split(" ")));
  const times = race(`Paying 999.99 and 999,999.99 with ${stock}`, contenders, { turns: 3 });
  const worst = Math.max(...KNOWN_CODES.map((currency) => times[`${currency} large`] / times[`${currency} small`]));
  row(`Paying 999,999.99 with ${stock}, in the worst currency`, "Paying 999.99", worst, ["At most", 3, "× the time"]);
}

const [small, large] = ["small", "large"].map((size) => peakMegabytes([program("cash-memory"), size]));
row("Memory", "Paying 999.99", large / small, ["At most", 3, "× as much"]);
