import type { HandCategory } from "./categories.ts";
import { type Card, FACE_NAMES } from "./deck/index.ts";

const ACE = 12;

/** A card's face inside a sentence, such as `queen`. */
export function faceName(card: Card): string {
  return FACE_NAMES[card.face].toLowerCase();
}

function plural(card: Card): string {
  const name = faceName(card);
  return name === "six" ? "sixes" : `${name}s`;
}

/** What a dealer calls five cards, which are given in the order in which they count. */
export function handName(category: HandCategory, best: readonly Card[]): string {
  const [first] = best;
  switch (category) {
    case "straight-flush":
      return first.face === ACE ? "Royal flush" : `Straight flush, ${faceName(first)} high`;
    case "four-of-a-kind":
      return `Four of a kind, ${plural(first)}`;
    case "full-house":
      return `Full house, ${plural(first)} full of ${plural(best[3])}`;
    case "flush":
      return `Flush, ${faceName(first)} high`;
    case "straight":
      return `Straight, ${faceName(first)} high`;
    case "three-of-a-kind":
      return `Three of a kind, ${plural(first)}`;
    case "two-pair":
      return `Two pair, ${plural(first)} and ${plural(best[2])}`;
    case "pair":
      return `Pair of ${plural(first)}`;
    case "high-card":
      return `${FACE_NAMES[first.face]} high`;
  }
}
