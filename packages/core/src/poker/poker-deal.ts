import { parseSeed } from "../random/index.ts";
import { type Card, seededHands } from "./deck/index.ts";
import { type Showdown, type ShownHand, showdown } from "./showdown.ts";

/** One hand of a deal, with its cards as short codes. */
export interface DealtHand extends Omit<ShownHand, "cards" | "best"> {
  /** In the order dealt. */
  cards: string[];
  /** In the order in which they count. */
  best: string[];
}

/** One deal and its showdown, as `fairdraw poker deal --json` prints it. Cards are short codes. */
export interface PokerDeal extends Pick<Showdown, "winners" | "verdict"> {
  seed: string;
  hands: DealtHand[];
  /** Always empty, since these players share no cards. */
  board: string[];
  /** As {@link Showdown.kicker}. */
  kicker: string | null;
}

function codes(cards: readonly Card[]): string[] {
  return cards.map((card) => card.code);
}

/**
 * The five-card hands that a seed gives, and who wins.
 * @param hands From 1 to 10.
 * @throws `RangeError` for a bad seed or count of hands.
 * @example
 * pokerDeal("42", 3).verdict; // "Player 3 wins with king high. The queen kicker beats the eight."
 */
export function pokerDeal(seed: string, hands: number): PokerDeal {
  const result = showdown(seededHands(seed, hands));
  return {
    seed: parseSeed(seed),
    ...result,
    hands: result.hands.map((hand) => ({ ...hand, cards: codes(hand.cards), best: codes(hand.best) })),
    board: codes(result.board),
    kicker: result.kicker?.code ?? null,
  };
}
