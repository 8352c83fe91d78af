export {
  ALL_CARDS,
  Card,
  FACE_CODES,
  FACE_LABELS,
  FACE_NAMES,
  isRed,
  SUIT_CODES,
  SUIT_NAMES,
  SUIT_SYMBOLS,
} from "./card.ts";
export { DeckOfCards, formatHands, HAND_COUNT, HAND_SIZE } from "./deck-of-cards.ts";
export { seededDeck, seededHands } from "./seeded-deck.ts";
