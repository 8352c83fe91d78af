import { checkWholeNumber, range, type WholeNumberRule } from "../../base/index.ts";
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
const NAMES = range(0, 51).map((number) => cardName(number));

/** One playing card. It never changes. */
export class Card {
  readonly #number: number;
  /** @internal Only for printing and comparing, which cannot see a `#private` field. */
  readonly shownAs: string;

  /**
   * @param number From 0 to 51: four times the face, plus the suit.
   * @throws `RangeError` for any other number.
   */
  constructor(number: number) {
    this.#number = checkWholeNumber(number, CARD_NUMBER);
    this.shownAs = NAMES[number];
  }

  /** From 0 (two of clubs) to 51 (ace of spades). */
  get number(): number {
    return this.#number;
  }

  /** From 0 (two) to 12 (ace). */
  get face(): number {
    return this.#number >> 2;
  }

  /** 0 for clubs, 1 for diamonds, 2 for hearts and 3 for spades. */
  get suit(): number {
    return this.#number & 3;
  }

  /** The short code, such as `Kc` or `Ts`. */
  get code(): string {
    return FACE_CODES[this.face] + SUIT_CODES[this.suit];
  }

  /** The full name, such as `King of Clubs`. */
  toString(): string {
    return NAMES[this.#number];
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
