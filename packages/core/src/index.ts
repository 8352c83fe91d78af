/**
 * Bingo, cards and coins, where every draw can be replayed and checked.
 * Every name exported here is kept for good.
 * @module fairdraw
 */
export {
  type BallCount,
  type BallsOption,
  type BingoLetter,
  type BingoRows,
  BingoSet,
  BingoToken,
  bingoCalls,
  type CallOptions,
} from "./bingo/index.ts";
export { Card, DeckOfCards, parseCards } from "./cards/index.ts";
export type { GameOfChance } from "./chance/index.ts";
export { type CheckResult, GameOfChanceTester, type GameOfChanceTesterOptions } from "./checks/index.ts";
export {
  type BankContents,
  type CountHeadsEvent,
  CountHeadsGame,
  type CountHeadsOdds,
  type CountHeadsOptions,
  type CountHeadsResult,
  type CountHeadsSettings,
  countHeads,
  countHeadsOdds,
  PiggyBank,
  PiggyBankEmptyException,
  PiggyBankFullException,
  type Player,
  ResizableArrayBag,
  Round,
  transcriptLines,
} from "./count-heads/index.ts";
export { InputError } from "./input/index.ts";
export {
  Bill,
  BillDenomination,
  Coin,
  type CoinCounts,
  CoinDenomination,
  type CurrencyCode,
  formatAmount,
  Money,
  MoneyBag,
  type Piece,
  parseAmount,
  splitAmount,
} from "./money/index.ts";
export {
  type DealtHand,
  type HandCategory,
  type HandOdds,
  type HoldemHand,
  type HoldemOdds,
  type HoldemOptions,
  holdemOdds,
  type PokerDeal,
  pokerDeal,
  type RankedHand,
  rank5,
  rank7,
  rankHand,
  type Showdown,
  type ShowdownOptions,
  type ShownHand,
  showdown,
} from "./poker/index.ts";
export { createRandom, freshSeed, type Random, type StreamOptions, sealOf, shuffle } from "./random/index.ts";
