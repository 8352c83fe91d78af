import { seededHands } from "../cards/index.ts";
import { parseSeed } from "../random/index.ts";

/** One deal, as `fairdraw poker deal --json` prints it. */
export interface PokerDeal {
  seed: string;
  /** Each player's cards as short codes, in the order dealt. */
  hands: { cards: string[] }[];
}

/**
 * The five-card hands that a seed gives.
 * @param hands From 1 to 10.
 * @throws `RangeError` for a bad seed or count of hands.
 */
export function pokerDeal(seed: string, hands: number): PokerDeal {
  return {
    seed: parseSeed(seed),
    hands: seededHands(seed, hands).map((hand) => ({ cards: hand.map((card) => card.code) })),
  };
}
