import { InputError } from "../base/index.ts";
import { say } from "../words/index.ts";
import { categoryOf, type HandCategory } from "./categories.ts";
import { type Card, type Cards, cardsOf, checkOneDeck, HAND_SIZE } from "./deck/index.ts";
import { rankByRules } from "./ranking-rules.ts";

/** The most cards from which a hand is chosen. */
export const MOST_CARDS = 7;

/** What some cards are worth. */
export interface RankedHand {
  category: HandCategory;
  /** From 1 (a royal flush) to 7462. The lower rank wins, and equal ranks tie. */
  rank: number;
  /** The five cards that play, in the order in which they count. */
  best: Card[];
  /** As a dealer would say it, such as `Full house, queens full of sixes`. */
  name: string;
}

/** The rank of five to seven cards that are known to be different. */
export function rankOf(cards: readonly Card[]): number {
  return rankByRules(cards.map((card) => card.number));
}

/** Drops cards that the rank does not need. Of two that would serve alike, the earlier stays. */
function fiveThatPlay(cards: readonly Card[], rank: number): readonly Card[] {
  let kept = cards;
  for (let place = cards.length - 1; kept.length > HAND_SIZE; place--) {
    const others = kept.toSpliced(place, 1);
    if (rankOf(others) === rank) kept = others;
  }
  return kept;
}

/** Matched cards first, then higher before lower. The ace of a five-high straight comes last. */
function inCountingOrder(five: readonly Card[], category: HandCategory): Card[] {
  const matches = (card: Card): number => five.filter((other) => other.face === card.face).length;
  const sorted = five.toSorted((a, b) => matches(b) - matches(a) || b.number - a.number);
  const aceIsLow = category.startsWith("straight") && sorted[0].face - sorted[1].face > 1;
  return aceIsLow ? [...sorted.slice(1), sorted[0]] : sorted;
}

/**
 * The best poker hand among five to seven cards.
 * @throws `RangeError` for any other count, or a card that is there twice.
 * @example
 * rankHand(parseCards("Qh Qd Qs 6c 6d 6h 3s")).name; // "Full house, queens full of sixes"
 */
export function rankHand(given: Cards): RankedHand {
  const cards = cardsOf(given);
  checkOneDeck([{ cards }]);
  if (cards.length < HAND_SIZE || cards.length > MOST_CARDS) {
    throw new InputError({ code: "not-a-poker-hand", min: HAND_SIZE, max: MOST_CARDS, found: cards.length });
  }
  const rank = rankOf(cards);
  const category = categoryOf(rank);
  const best = inCountingOrder(fiveThatPlay(cards, rank), category);
  return { category, rank, best, name: say({ code: "hand-name", category, faces: best.map((card) => card.face) }) };
}
