import { InputError, LIMITS, type WholeNumberRule } from "../base/index.ts";
import { ALL_CARDS, type Card, checkOneDeck } from "./deck/index.ts";

/** The cards on a full board. */
export const BOARD_SIZE = 5;
/** The cards that each hold'em player is dealt. */
export const HOLE_SIZE = 2;
/** The cards of the board that come first, together. */
export const FLOP_SIZE = 3;
/** How many can play for one pot. */
export const PLAYER_COUNT: WholeNumberRule = { name: "The number of hands", min: 2, max: LIMITS.hands, field: "hands" };

/** The cards that are known at a table. */
export interface KnownCards {
  hands: readonly (readonly Card[])[];
  /** The cards that all players share. */
  board: readonly Card[];
  /** Cards that were seen and cannot come. */
  dead: readonly Card[];
}

/** The `field` of an error about one hand, whose seat counts from 0. The other fields are `hands`, `board` and `dead`. */
export function handField(seat: number): string {
  return `hand${seat + 1}`;
}

/**
 * Checks that one deck could lay out a table.
 * @throws {@link InputError} for a card that is there twice, or too long a board.
 */
export function checkKnownCards({ hands, board, dead }: KnownCards): void {
  checkOneDeck([
    ...hands.map((cards, seat) => ({ cards, field: handField(seat) })),
    { cards: board, field: "board" },
    { cards: dead, field: "dead" },
  ]);
  if (board.length > BOARD_SIZE) {
    throw new InputError({ code: "board-too-long", limit: BOARD_SIZE, found: board.length }, "board");
  }
}

/** The seats, counted from 0, that hold the best of some ranks. */
export function leadingSeats(ranks: readonly number[]): number[] {
  const best = Math.min(...ranks);
  return [...ranks.keys()].filter((seat) => ranks[seat] === best);
}

/** The cards that are nowhere on the table, by number. */
export function unseenCards({ hands, board, dead }: KnownCards): Card[] {
  const seen = new Set([...hands.flat(), ...board, ...dead].map((card) => card.number));
  return ALL_CARDS.filter((card) => !seen.has(card.number));
}
