import { type DeckOfCards, HAND_SIZE } from "@fairdraw/core/poker/deck";
import { countOf } from "@fairdraw/core/words";

/** How many players sit at the table unless told otherwise. */
export const DEFAULT_HANDS = 4;

/** Why a deal cannot be made. */
export function tooFewCards(deck: DeckOfCards, hands: number): string {
  const left = countOf(deck.numberRemaining(), "card");
  return `The deck is too short: ${left} left, ${hands * HAND_SIZE} needed.`;
}
