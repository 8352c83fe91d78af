import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import { type Showdown, showdown } from "@fairdraw/core/poker";
import { type Card, HAND_COUNT, seededDeck } from "@fairdraw/core/poker/deck";
import { quote } from "@fairdraw/core/words";

/** Something done to the deck. A number deals that many hands. */
export type Move = "reset" | "mix" | "draw" | number;

/** What lies on the table. */
export interface Table {
  /** The next card first. */
  remaining: Card[];
  /** Drawn one by one since the last deal or reset. */
  drawn: Card[];
  /** The latest deal, unless the deck has been reset since. */
  dealt: Showdown | null;
  /** The moves up to and including that deal. */
  movesToDeal: Move[];
}

/**
 * The table that a seed's deck gives after some moves.
 * @returns `null` if the deck is too short for one of them.
 */
export function playMoves(seed: string, moves: readonly Move[]): Table | null {
  const deck = seededDeck(seed);
  let drawn: Card[] = [];
  let hands: Card[][] = [];
  for (const move of moves) {
    if (move === "mix") {
      deck.mixup();
    } else if (move === "draw") {
      const card = deck.getNextItem();
      if (!card) return null;
      drawn.push(card);
    } else {
      if (move === "reset") deck.reset();
      const dealt = move === "reset" ? [] : deck.dealHands(move);
      if (!dealt) return null;
      [hands, drawn] = [dealt, []];
    }
  }
  const movesToDeal = moves.slice(0, moves.findLastIndex((move) => typeof move === "number") + 1);
  return { remaining: deck.remainingItems(), drawn, dealt: hands.length > 0 ? showdown(hands) : null, movesToDeal };
}

/** Moves as a link holds them, such as `draw.mix.4`. */
export function formatMoves(moves: readonly Move[]): string {
  return moves.join(".");
}

/**
 * Reads what {@link formatMoves} wrote.
 * @throws `InputError` for an unknown move or a count of hands that is not allowed.
 */
export function parseMoves(text: string): Move[] {
  return text.split(".").map((word) => {
    if (word === "reset" || word === "mix" || word === "draw") return word;
    if (/^\d+$/.test(word)) return parseWholeNumber(word, HAND_COUNT);
    throw new InputError(`${quote(word)} is not a move. Ask for the link again.`);
  });
}
