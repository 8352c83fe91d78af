/**
 * Bingo, cards and coins, where every draw can be replayed and checked.
 * Every name exported here is kept for good.
 * @module fairdraw
 */

export {
  type AuditReport,
  type AuditShuffleOptions,
  type AuditTest,
  auditDraws,
  auditShuffle,
  type Pool,
  type ShuffleFunction,
  type Verdict,
} from "./audit/index.ts";
export { type CheckResult, GameOfChanceTester, type GameOfChanceTesterOptions } from "./audit/tester/index.ts";
export { InputError } from "./base/index.ts";
export {
  type BingoCard,
  BingoSet,
  BingoToken,
  bingoCalls,
  bingoCard,
  bingoPatterns,
  type CallOptions,
  type CardResult,
  CardSet,
  checkCard,
  type Pattern,
  parsePattern,
} from "./bingo/cards/index.ts";
export {
  BingoEvening,
  type Branding,
  type CardCheck,
  type ChangeAfterWord,
  type Check,
  type ClaimVerdict,
  type EveningChoices,
  type EveningOptions,
  type EveningReport,
  type EveningSettings,
  type EveningView,
  eveningReport,
  type GameChoices,
  type GamePlan,
  type GameResults,
  type GameView,
  type LoggedMove,
  type Move,
  type Prize,
  type ReadBackCheck,
  type ReportRow,
  type SavedGame,
  type Stage,
  type StageView,
  type Win,
} from "./bingo/evening/index.ts";
export { type BingoForecast, bingoForecast, type ForecastOptions } from "./bingo/forecast/index.ts";
export {
  type BallCount,
  type BallsOption,
  type BingoLetter,
  type BingoList,
  type BingoRows,
  bingoList,
  type ListChoices,
  type ListGrid,
  type ListItem,
} from "./bingo/variants/index.ts";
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
export { readyMadeList } from "./lists/index.ts";
export {
  CashBox,
  type CashCount,
  type CashMovements,
  type Nearest,
  type Payment,
  parsePieces,
} from "./money/cash/index.ts";
export {
  Bill,
  BillDenomination,
  Coin,
  type CoinCounts,
  CoinDenomination,
  type CurrencyCode,
  fewestPieces,
  formatAmount,
  Money,
  MoneyBag,
  type Piece,
  type Pieces,
  parseAmount,
  splitAmount,
} from "./money/index.ts";
export { Card, DeckOfCards, parseCards } from "./poker/deck/index.ts";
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
export type { GameOfChance } from "./random/index.ts";
export { createRandom, freshSeed, type Random, type StreamOptions, sealOf, shuffle } from "./random/index.ts";
export {
  type BingoRecord,
  bingoRecord,
  type DrawProof,
  formatRecord,
  type GameRecord,
  type HeadsRecord,
  headsRecord,
  type PokerRecord,
  type ProofResult,
  parseProofLink,
  pokerRecord,
  readRecord,
  resumeEvening,
  type Verification,
  verifyProof,
  verifyRecord,
} from "./records/index.ts";
