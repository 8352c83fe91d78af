export { type HoldemOptions, holdemOdds, omahaOdds } from "./holdem-odds.ts";
export { type OddsQuestion, type OddsTask, shareOdds } from "./share-odds.ts";
export { findOuts, leadersOf, nextCardsFor, nextCardsMethod, type Outs, rangeSize } from "./standings.ts";
export type { HoldemOdds, PartOfOdds } from "./summary.ts";
export { type HoldemHand, readTable, type Table } from "./table.ts";
export type { HandOdds } from "./tally.ts";
export { finish, workOnTask } from "./work.ts";
