export { choose, headsAgainst } from "./binomial.ts";
export { formatChance } from "./format-chance.ts";
export { range, sum } from "./range.ts";
