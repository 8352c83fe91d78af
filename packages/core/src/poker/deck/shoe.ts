import { checkWholeNumber, LIMITS } from "../../base/index.ts";
import { DrawPile, type GameOfChance, type Random, randomFor } from "../../random/index.ts";
import { ALL_CARDS, type Card } from "./card.ts";

/**
 * Several decks shuffled together, as for blackjack or baccarat.
 * @example
 * const shoe = new Shoe(6);
 * const hand = [shoe.getNextItem(), shoe.getNextItem()];
 */
export class Shoe extends DrawPile<Card> implements GameOfChance<Card> {
  /**
   * A full shoe, already mixed.
   * @param decks From 1 to 100.
   */
  constructor(decks: number, random?: Random) {
    checkWholeNumber(decks, { name: "The number of decks", min: 1, max: LIMITS.decks, field: "decks" });
    const cards = ALL_CARDS.flatMap((card) => Array<Card>(decks).fill(card));
    super(cards, randomFor("new Shoe(decks, random)", random));
  }
}
