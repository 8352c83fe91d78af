export { amountDigits, showAmount } from "./amounts.ts";
export { countOf, formatChance, formatCount, listInWords, printable, quote } from "./phrases.ts";
export { type Fact, say } from "./say.ts";
