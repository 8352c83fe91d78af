import { attempt, InputError } from "@fairdraw/core/base";
import { parseCards } from "@fairdraw/core/poker/deck";
import { quote } from "@fairdraw/core/words";

/**
 * Refuses an argument that is one card. The shell has most likely split a hand or a board that lacks its quotes,
 * and `As Ks --board …` would otherwise be settled as two players.
 */
export function refuseLooseCards(hands: readonly string[]): void {
  for (const hand of hands) {
    const cards = attempt(() => parseCards(hand));
    if (!cards.ok || cards.value.length !== 1) continue;
    const cure = 'Run the cards of a hand or the board together, as in AsKs, or put them in quotes, as in "As Ks".';
    throw new InputError(`${quote(hand)} is a single card, not a hand. ${cure}`);
  }
}
