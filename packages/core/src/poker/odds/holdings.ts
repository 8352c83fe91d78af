import { type KnownCards, unseenCards } from "../index.ts";
import { cellOf, combinationOf, type Range, WEIGHT_PARTS } from "../ranges/index.ts";

/** Cards that a player may hold. */
export interface Holding {
  /** By number, the highest first. */
  cards: number[];
  /** A whole number, so that sums of weights are exact. */
  weight: number;
}

/** All that one hold'em player may hold. */
export interface Holdings {
  pairs: (Holding & { cell: number })[];
  /** The whole weight that stands for 1. */
  unit: number;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** The pairs of cards that a seat may hold: its own cards and unseen ones, within its range if it has one. */
export function holdingsOf(known: KnownCards, seat: number, range: Range | null): Holdings {
  const unseen = unseenCards(known).map((card) => card.number);
  const [first, second] = known.hands[seat].map((card) => card.number);
  const pairs: Holdings["pairs"] = [];
  let divisor = WEIGHT_PARTS;
  for (const a of first === undefined ? unseen : [first]) {
    for (const b of second === undefined ? unseen : [second]) {
      if (first === undefined && b >= a) break;
      const weight = Math.round(WEIGHT_PARTS * (range?.weights[combinationOf(a, b)] ?? 1));
      if (weight === 0) continue;
      divisor = greatestDivisor(weight, divisor);
      pairs.push({ cards: a > b ? [a, b] : [b, a], weight, cell: cellOf(a, b) });
    }
  }
  for (const pair of pairs) pair.weight /= divisor;
  return { pairs, unit: WEIGHT_PARTS / divisor };
}
