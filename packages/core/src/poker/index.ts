export {
  type CardLayout,
  editLayout,
  gridOf,
  type LayoutAction,
  type LayoutReading,
  layoutOf,
  type Place,
  type PlaceSizes,
  readLayout,
  shortText,
} from "./card-layout.ts";
export type { HandCategory } from "./categories.ts";
export { type DealerAction, type DealerSnapshot, openDealer, USUAL_HANDS } from "./dealer.ts";
export { FACES, type FaceSet, sizeOf } from "./face-sets.ts";
export { rank5, rank7, rank7All } from "./fast-rank.ts";
export {
  BOARD_SIZE,
  checkKnownCards,
  FLOP_SIZE,
  HOLE_SIZE,
  handField,
  type KnownCards,
  leadingSeats,
  PLAYER_COUNT,
  unseenCards,
} from "./known-cards.ts";
export { choices, OMAHA_SIZES, type PokerGame, parseGame, playableCards } from "./omaha.ts";
export { type DealtHand, type PokerDeal, pokerDeal } from "./poker-deal.ts";
export { type Pot, potFacts, type Settlement, settlePots } from "./pots.ts";
export { type RankedHand, rankHand, rankOf } from "./rank-hand.ts";
export { FACE_WEIGHTS, fiveCardTables, sevenCardTables } from "./rank-tables.ts";
export { settleLayout } from "./settle-layout.ts";
export {
  type FinalHand,
  type FoldedShowdown,
  rarityNote,
  type Showdown,
  type ShowdownOptions,
  type ShownHand,
  showdown,
  unequalHands,
} from "./showdown.ts";
export { readShowdown, seatsInUse, type TypedCards } from "./typed-cards.ts";
