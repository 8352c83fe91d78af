import { checkWholeNumber, LIMITS, type WholeNumberRule } from "../../base/index.ts";
import { createRandom, DrawPile, type GameOfChance, parseSeed, type Random, randomFor } from "../../random/index.ts";
import { ALL_CARDS, type Card } from "./card.ts";

/** The cards in one poker hand. */
export const HAND_SIZE = 5;

/** How many hands one deck can be dealt into. */
export const HAND_COUNT: WholeNumberRule = { name: "The number of hands", min: 1, max: LIMITS.hands, field: "hands" };

/** Hands as text, one a line, with the cards in columns. */
export function formatHands(hands: readonly (readonly Card[])[]): string {
  const width = Math.max(...hands.flat().map((card) => String(card).length));
  const labelWidth = `Player ${hands.length}:`.length;
  return hands
    .map((hand, seat) => {
      const cards = hand.map((card) => String(card).padEnd(width));
      return [`Player ${seat + 1}:`.padEnd(labelWidth), ...cards].join("  ").trimEnd();
    })
    .join("\n");
}

/**
 * The 52 playing cards.
 * @example
 * const deck = new DeckOfCards(createRandom("friday"));
 * console.log(deck.dealPokerHand(4));
 */
export class DeckOfCards extends DrawPile<Card> implements GameOfChance<Card> {
  /** A full deck, already mixed. */
  constructor(random?: Random) {
    super(ALL_CARDS, randomFor("new DeckOfCards(random)", random));
  }

  /**
   * Deals five cards to each player, one card at a time round the table.
   * @param numHands From 1 to 10.
   * @returns `null` if too few cards are left, and then takes none.
   * @throws `RangeError` for any other count of hands.
   */
  dealHands(numHands: number): Card[][] | null {
    const needed = HAND_SIZE * checkWholeNumber(numHands, HAND_COUNT);
    if (this.numberRemaining() < needed) return null;
    const cards = this.drawMany(needed);
    return Array.from({ length: numHands }, (_, seat) => cards.filter((_card, turn) => turn % numHands === seat));
  }

  /** Deals as {@link DeckOfCards.dealHands} does, and lays the hands out as text. */
  dealPokerHand(numHands: number): string | null {
    const hands = this.dealHands(numHands);
    return hands && formatHands(hands);
  }
}

/** The deck that a seed gives, in every front end. */
export function seededDeck(seed: string): DeckOfCards {
  return new DeckOfCards(createRandom(parseSeed(seed), { label: "poker/deck" }));
}

/** The first deal from a seed's deck, which is never short: ten hands take 50 cards. */
export function seededHands(seed: string, hands: number): Card[][] {
  return seededDeck(seed).dealHands(hands) as Card[][];
}
