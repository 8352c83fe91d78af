import type { Fact } from "../words/index.ts";
import type { Card } from "./deck/index.ts";
import type { HoldemOdds } from "./holdem-odds.ts";
import { HOLE_SIZE, type KnownCards, leadingSeats, unseenCards } from "./known-cards.ts";
import { rankOf } from "./rank-hand.ts";

/** Where a hand stands on the flop or the turn, and the next cards that would better that. */
export interface Outs {
  code: "outs";
  standing: "ahead" | "level" | "behind";
  /** The next cards that would put it ahead alone, highest first. Empty if it is there already. */
  toLead: Card[];
  /** The next cards that would bring it level from behind. */
  toTie: Card[];
}

function standings({ hands }: KnownCards, board: readonly Card[]): Outs["standing"][] {
  const leaders = leadingSeats(hands.map((hand) => rankOf([...hand, ...board])));
  const atTheTop = leaders.length === 1 ? "ahead" : "level";
  return hands.map((_, seat) => (leaders.includes(seat) ? atTheTop : "behind"));
}

/**
 * Each hand's outs, for cards that have been checked.
 * @returns `null` unless the board is a flop or a turn and all hands are known.
 */
export function findOuts(known: KnownCards): Outs[] | null {
  const { hands, board } = known;
  if (board.length < 3 || board.length > 4 || hands.some((hand) => hand.length < HOLE_SIZE)) return null;
  const nextCards = unseenCards(known).toReversed();
  const after = nextCards.map((card) => standings(known, [...board, card]));
  return standings(known, board).map((standing, seat) => ({
    code: "outs",
    standing,
    toLead: standing === "ahead" ? [] : nextCards.filter((_, next) => after[next][seat] === "ahead"),
    toTie: standing === "behind" ? nextCards.filter((_, next) => after[next][seat] === "level") : [],
  }));
}

/** Who has the best equity. In a sample, a lead within the margin of error is no lead. */
export function leadersOf({ hands, exact, deals, error = 0 }: HoldemOdds): Fact {
  const equity = Math.max(...hands.map((hand) => hand.equity));
  const seats = [...hands.keys()].filter((seat) => equity - hands[seat].equity <= 2 * error);
  return { code: "odds-leaders", seats, equity, exact, deals };
}
