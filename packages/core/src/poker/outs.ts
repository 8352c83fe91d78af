import type { Card } from "./deck/index.ts";
import { rankOf } from "./rank-hand.ts";
import { HOLE_SIZE, leadingSeats, type Table, unseenCards } from "./table.ts";

/** Where a hand stands on the flop or the turn, and the next cards that would better that. */
export interface Outs {
  standing: "ahead" | "level" | "behind";
  /** The next cards that would put it ahead alone, highest first. Empty if it is there already. */
  toLead: Card[];
  /** The next cards that would bring it level from behind. */
  toTie: Card[];
}

function standings({ hands }: Table, board: readonly Card[]): Outs["standing"][] {
  const leaders = leadingSeats(hands.map((hand) => rankOf([...hand, ...board])));
  const atTheTop = leaders.length === 1 ? "ahead" : "level";
  return hands.map((_, seat) => (leaders.includes(seat) ? atTheTop : "behind"));
}

/**
 * Each hand's outs at a checked table.
 * @returns `null` unless the board is a flop or a turn and all hands are known.
 */
export function findOuts(table: Table): Outs[] | null {
  const { hands, board } = table;
  if (board.length < 3 || board.length > 4 || hands.some((hand) => hand.length < HOLE_SIZE)) return null;
  const nextCards = unseenCards(table).toReversed();
  const after = nextCards.map((card) => standings(table, [...board, card]));
  return standings(table, board).map((standing, seat) => ({
    standing,
    toLead: standing === "ahead" ? [] : nextCards.filter((_, next) => after[next][seat] === "ahead"),
    toTie: standing === "behind" ? nextCards.filter((_, next) => after[next][seat] === "level") : [],
  }));
}
