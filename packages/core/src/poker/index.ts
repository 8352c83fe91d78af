export {
  editLayout,
  type LayoutAction,
  type LayoutReading,
  layoutOf,
  type Place,
  type PlaceSizes,
  readLayout,
  settleLayout,
} from "./card-layout.ts";
export type { HandCategory } from "./categories.ts";
export { type DealerAction, type DealerSnapshot, openDealer, USUAL_HANDS } from "./dealer.ts";
export { rank5, rank7 } from "./fast-rank.ts";
export { checkHoldemCards, type HoldemHand, PLAYER_COUNT } from "./holdem-cards.ts";
export { findOdds, type HoldemOdds, type HoldemOptions, holdemOdds } from "./holdem-odds.ts";
export { BOARD_SIZE, checkKnownCards, HOLE_SIZE, handField, type KnownCards } from "./known-cards.ts";
export { type DealtHand, type PokerDeal, pokerDeal } from "./poker-deal.ts";
export { type RankedHand, rankHand } from "./rank-hand.ts";
export { rarityNote, type Showdown, type ShowdownOptions, type ShownHand, showdown, unequalHands } from "./showdown.ts";
export { findOuts, leadersOf, type Outs } from "./standings.ts";
export type { HandOdds } from "./tally.ts";
export { readHoldemCards, readShowdown, seatsInUse, type TypedCards } from "./typed-cards.ts";
