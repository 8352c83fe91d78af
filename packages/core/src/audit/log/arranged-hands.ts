import { ALL_CARDS, type Card, FACE_NAMES } from "../../poker/deck/index.ts";

/** With so many hands, luck does not arrange nearly all of them. */
const FEWEST_HANDS = 20;

const rises = (keys: readonly number[]): boolean => keys.every((key, i) => i === 0 || key >= keys[i - 1]);
const aceHigh = (hand: readonly Card[]): number[] => hand.map((card) => card.face);
const aceLow = (hand: readonly Card[]): number[] => hand.map((card) => (card.face + 1) % FACE_NAMES.length);

/** Fewer than four cards are mostly in suits by luck. */
function isInSuits(hand: readonly Card[]): boolean {
  const runs = hand.filter((card, i) => card.suit !== hand[i - 1]?.suit);
  return hand.length >= 4 && runs.length === new Set(hand.map((card) => card.suit)).size;
}

const ARRANGEMENTS: ((hand: readonly Card[]) => boolean)[] = [
  isInSuits,
  ...[aceHigh, aceLow].flatMap((faces) => [
    (hand: readonly Card[]) => rises(faces(hand)),
    (hand: readonly Card[]) => rises(faces(hand).reverse()),
  ]),
];

/**
 * Whether hands are written as players hold them, by suit or by face, and so not in the order of the deal.
 * @param rows The cards' numbers.
 */
export function areArranged(rows: readonly (readonly (number | string)[])[]): boolean {
  const hands = rows.map((row) => row.map((number) => ALL_CARDS[Number(number)]));
  return hands.length >= FEWEST_HANDS && ARRANGEMENTS.some((fits) => hands.filter(fits).length >= 0.95 * hands.length);
}
