import { sum } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { type Card, parseCards } from "../deck/index.ts";
import { leadingSeats, playableCards, rankOf, unseenCards } from "../index.ts";
import { hasNextCard } from "./plan.ts";
import type { HoldemOdds } from "./summary.ts";
import type { Table } from "./table.ts";

/** Where a hand stands on the flop or the turn, and the next cards that would better that. */
export interface Outs {
  code: "outs";
  standing: "ahead" | "level" | "behind";
  /** The next cards that would put it ahead alone, highest first. Empty if it is there already. */
  toLead: Card[];
  /** The next cards that would bring it level from behind. */
  toTie: Card[];
}

function standings({ hands, game }: Table, board: readonly Card[]): Outs["standing"][] {
  const leaders = leadingSeats(hands.map((hand) => rankOf(playableCards(game, hand, board))));
  const atTheTop = leaders.length === 1 ? "ahead" : "level";
  return hands.map((_, seat) => (leaders.includes(seat) ? atTheTop : "behind"));
}

/**
 * Each hand's outs, for cards that have been checked.
 * @returns `null` unless the board is a flop or a turn and all hands are known.
 */
export function findOuts(table: Table): Outs[] | null {
  const { hands, board } = table;
  if (!hasNextCard(table) || hands.some((hand) => hand.length < table.holeSize)) return null;
  const nextCards = unseenCards(table).toReversed();
  const after = nextCards.map((card) => standings(table, [...board, card]));
  return standings(table, board).map((standing, seat) => ({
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

/** How much a seat may hold in hold'em, once the known cards are taken out. */
export function rangeSize({ holdings }: Table, seat: number): Extract<Fact, { code: "range-size" }> {
  const { pairs, unit } = holdings[seat];
  return { code: "range-size", combinations: pairs.length, weight: sum(pairs.map(({ weight }) => weight)) / unit };
}

/** What each next card would make of one seat's equity, and by how much that differs from now, best first. */
export function nextCardsFor(odds: HoldemOdds, seat: number): { card: Card; equity: number; change: number }[] {
  return (odds.nextCards ?? [])
    .map(({ card, equities }) => ({
      card: parseCards(card)[0],
      equity: equities[seat],
      change: equities[seat] - odds.hands[seat].equity,
    }))
    .sort((a, b) => b.equity - a.equity);
}

/** How the equities after the next card were found, with the widest of any margins. */
export function nextCardsMethod(odds: HoldemOdds): Fact {
  const { nextCards = [] } = odds;
  return { code: "next-cards-method", error: Math.max(0, ...nextCards.map(({ error = 0 }) => error)) };
}
