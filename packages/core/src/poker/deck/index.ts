export { FACE_NAMES, SUIT_NAMES } from "../../words/index.ts";
export { ALL_CARDS, Card, cardLabel, FACE_CODES, FACE_LABELS, formatCards, isRed, SUIT_SYMBOLS } from "./card.ts";
export { DeckOfCards, formatHands, HAND_COUNT, HAND_SIZE, seededDeck, seededHands } from "./deck-of-cards.ts";
export { type Cards, cardsOf, checkOneDeck, parseCards, readCards } from "./parse-cards.ts";
export { Shoe } from "./shoe.ts";
