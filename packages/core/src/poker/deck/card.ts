import { checkWholeNumber, fixFields, range, type WholeNumberRule } from "../../base/index.ts";
import { cardName } from "../../words/index.ts";

/** The first letter of a short code, by face. */
export const FACE_CODES = "23456789TJQKA";
/** The second letter of a short code, by suit. */
export const SUIT_CODES = "cdhs";
/** What the corner of a real card shows, by face. */
export const FACE_LABELS: readonly string[] = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
/** The pips, by suit. */
export const SUIT_SYMBOLS = "♣♦♥♠";

const CARD_NUMBER: WholeNumberRule = { name: "A card's number", min: 0, max: 51 };

/** One playing card. It never changes. */
export class Card {
  /** From 0 (two of clubs) to 51 (ace of spades). */
  declare readonly number: number;
  /** From 0 (two) to 12 (ace). */
  declare readonly face: number;
  /** 0 for clubs, 1 for diamonds, 2 for hearts and 3 for spades. */
  declare readonly suit: number;
  /** The short code, such as `Kc` or `Ts`. */
  declare readonly code: string;

  /**
   * @param number From 0 to 51: four times the face, plus the suit.
   * @throws `RangeError` for any other number.
   */
  constructor(number: number) {
    const [face, suit] = [checkWholeNumber(number, CARD_NUMBER) >> 2, number & 3];
    fixFields<Card>(this, { code: FACE_CODES[face] + SUIT_CODES[suit], number, face, suit });
  }

  /** The full name, such as `King of Clubs`. */
  toString(): string {
    return cardName(this.number);
  }

  /** In JSON a card is its short code. */
  toJSON(): string {
    return this.code;
  }
}

/** Whether a card is a diamond or a heart. */
export function isRed(card: Card): boolean {
  return card.suit === 1 || card.suit === 2;
}

/** The 52 cards, by number. */
export const ALL_CARDS: readonly Card[] = range(0, 51).map((number) => new Card(number));

/** Cards as their short codes with spaces between, which `parseCards` reads back. */
export function formatCards(cards: readonly Card[]): string {
  return cards.map((card) => card.code).join(" ");
}

/** A card as its corner shows it, such as `10♠`. */
export function cardLabel(card: Card): string {
  return FACE_LABELS[card.face] + SUIT_SYMBOLS[card.suit];
}
