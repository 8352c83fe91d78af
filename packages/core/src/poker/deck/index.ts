export {
  ALL_CARDS,
  Card,
  cardLabel,
  FACE_LABELS,
  FACE_NAMES,
  formatCards,
  isRed,
  SUIT_NAMES,
  SUIT_SYMBOLS,
} from "./card.ts";
export { DeckOfCards, formatHands, HAND_COUNT, HAND_SIZE } from "./deck-of-cards.ts";
export { type CardGroup, checkOneDeck, parseCards, readCards } from "./parse-cards.ts";
export { seededDeck, seededHands } from "./seeded-deck.ts";
