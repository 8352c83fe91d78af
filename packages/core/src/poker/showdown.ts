import { checkWholeNumber, InputError } from "../base/index.ts";
import { countOf, listInWords } from "../words/index.ts";
import type { HandCategory } from "./categories.ts";
import { type Card, HAND_COUNT, HAND_SIZE } from "./deck/index.ts";
import { faceName } from "./hand-names.ts";
import { MOST_CARDS, type RankedHand, rankHand } from "./rank-hand.ts";
import { chanceOfKind } from "./rarity.ts";
import { checkTable, handField, leadingSeats } from "./table.ts";

/** One player's hand at a showdown. */
export interface ShownHand extends RankedHand {
  /** The player's own cards, as given. */
  cards: Card[];
  /** The chance that so many cards make a hand of this category. A royal flush counts as one of its own. */
  chance: number;
}

/** Who won, and why. As JSON it is what `fairdraw poker showdown --json` prints. */
export interface Showdown {
  hands: ShownHand[];
  board: Card[];
  /** The seats that share the pot, counted from 0. */
  winners: number[];
  /** The card of the first winner that decided against a hand of the same name, or `null` if the names decide. */
  kicker: Card | null;
  /** The result in words, such as `Player 2 wins with a pair of aces. The king kicker beats the queen.` */
  verdict: string;
}

/** What else is on the table at a showdown. */
export interface ShowdownOptions {
  /** Up to five cards that all players share. */
  board?: readonly Card[];
}

const SAID_WITH_A: readonly HandCategory[] = ["straight-flush", "full-house", "flush", "straight", "pair"];

function checkHandSize(cards: readonly Card[], board: readonly Card[], seat: number): void {
  const total = cards.length + board.length;
  if (cards.length > 0 && total >= HAND_SIZE && total <= MOST_CARDS) return;
  const held = `Hand ${seat + 1} has ${countOf(cards.length, "card")}`;
  const needed = `${Math.max(1, HAND_SIZE - board.length)} to ${MOST_CARDS - board.length}`;
  const beside = board.length === 0 ? "With no board" : `With ${countOf(board.length, "card")} on the board`;
  throw new InputError(`${held}. ${beside}, a hand needs ${needed}.`, handField(seat));
}

/** The first cards that differ between the winner and the next best hand, if both go by one name. */
function decidingCards(winner: RankedHand, hands: readonly RankedHand[]): [Card, Card] | null {
  const [runnerUp] = hands.filter(({ rank }) => rank > winner.rank).toSorted((a, b) => a.rank - b.rank);
  if (runnerUp?.name !== winner.name) return null;
  const place = winner.best.findIndex((card, at) => card.face !== runnerUp.best[at].face);
  return [winner.best[place], runnerUp.best[place]];
}

function announce({ category, name }: RankedHand, winners: readonly number[], players: number): string {
  const hand = `${SAID_WITH_A.includes(category) ? "a " : ""}${name.toLowerCase()}`;
  const seats = listInWords(winners.map((seat) => seat + 1));
  if (players === 1) return `Player 1 has ${hand}.`;
  return winners.length === 1 ? `Player ${seats} wins with ${hand}.` : `Players ${seats} split the pot with ${hand}.`;
}

/**
 * Names each hand and picks the winners. A player's hand is the best five of their own cards and the board's.
 * @param hands From 1 to 10, each of which makes 5 to 7 cards with the board.
 * @throws `RangeError` for any other counts, or a card that is there twice.
 * @example
 * showdown([parseCards("5h 7d"), parseCards("3h 6d")], { board: parseCards("4c 9c 9d 9h 9s") }).winners; // [0]
 */
export function showdown(hands: readonly (readonly Card[])[], { board = [] }: ShowdownOptions = {}): Showdown {
  checkWholeNumber(hands.length, HAND_COUNT);
  checkTable({ hands, board, dead: [] });
  const shown = hands.map((cards, seat): ShownHand => {
    checkHandSize(cards, board, seat);
    // The board comes first, so that a player's own card plays only where it does better.
    const ranked = rankHand([...board, ...cards]);
    return { cards: [...cards], ...ranked, chance: chanceOfKind(ranked.rank, board.length + cards.length) };
  });
  const winners = leadingSeats(shown.map(({ rank }) => rank));
  const winner = shown[winners[0]];
  const deciding = decidingCards(winner, shown);
  const reason = deciding ? ` The ${faceName(deciding[0])} kicker beats the ${faceName(deciding[1])}.` : "";
  const verdict = announce(winner, winners, hands.length) + reason;
  return { hands: shown, board: [...board], winners, kicker: deciding?.[0] ?? null, verdict };
}
