import { createRandom, parseSeed } from "../../random/index.ts";
import type { Card } from "./card.ts";
import { DeckOfCards } from "./deck-of-cards.ts";

/** The deck that a seed gives, in every front end. */
export function seededDeck(seed: string): DeckOfCards {
  return new DeckOfCards(createRandom(parseSeed(seed), { label: "poker/deck" }));
}

/** The first deal from a seed's deck, which is never short: ten hands take 50 cards. */
export function seededHands(seed: string, hands: number): Card[][] {
  return seededDeck(seed).dealHands(hands) as Card[][];
}
