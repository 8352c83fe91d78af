import { checkWholeNumber, InputError } from "../base/index.ts";
import { type Fact, say } from "../words/index.ts";
import { chanceOfKind } from "./categories.ts";
import { type Card, HAND_COUNT, HAND_SIZE } from "./deck/index.ts";
import { checkKnownCards, handField, leadingSeats } from "./known-cards.ts";
import { MOST_CARDS, type RankedHand, rankHand } from "./rank-hand.ts";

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

function checkHandSize(found: number, board: number, seat: number): void {
  const [min, max] = [Math.max(1, HAND_SIZE - board), MOST_CARDS - board];
  if (found >= min && found <= max) return;
  throw new InputError({ code: "wrong-hand-size", seat, found, board, min, max }, handField(seat));
}

/** The first cards that differ between the winner and the next best hand, and their place, if both go by one name. */
function decidingCards(
  winner: RankedHand,
  hands: readonly RankedHand[],
): { cards: [Card, Card]; place: number } | null {
  const [runnerUp] = hands.filter(({ rank }) => rank > winner.rank).toSorted((a, b) => a.rank - b.rank);
  if (runnerUp?.name !== winner.name) return null;
  const place = winner.best.findIndex((card, at) => card.face !== runnerUp.best[at].face);
  return { cards: [winner.best[place], runnerUp.best[place]], place };
}

/** Who won, and why, as a fact. */
export function verdictOf({ hands, winners }: Pick<Showdown, "hands" | "winners">): Fact {
  const { category, best } = hands[winners[0]];
  const deciding = decidingCards(hands[winners[0]], hands);
  const decider = deciding && { faces: deciding.cards.map((card) => card.face), place: deciding.place };
  return { code: "showdown", category, faces: best.map((card) => card.face), hands: hands.length, winners, decider };
}

/** A warning if the players hold different numbers of cards, which is most likely a slip. */
export function unequalHands({ hands }: Showdown): Fact | null {
  const sizes = hands.map(({ cards }) => cards.length);
  const [most, fewest] = [Math.max(...sizes), Math.min(...sizes)].map((size) => ({ size, seat: sizes.indexOf(size) }));
  return most.size === fewest.size ? null : { code: "unequal-hands", most, fewest };
}

/** Explains the rarities of a showdown by that of the first hand. */
export function rarityNote({ hands: [{ cards, chance }], board }: Showdown): Fact {
  return { code: "rarity-means", chance, cards: cards.length + board.length };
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
  checkKnownCards({ hands, board, dead: [] });
  const shown = hands.map((cards, seat): ShownHand => {
    checkHandSize(cards.length, board.length, seat);
    // The board comes first, so that a player's own card plays only where it does better.
    const ranked = rankHand([...board, ...cards]);
    return { cards: [...cards], ...ranked, chance: chanceOfKind(ranked.rank, board.length + cards.length) };
  });
  const winners = leadingSeats(shown.map(({ rank }) => rank));
  const kicker = decidingCards(shown[winners[0]], shown)?.cards[0] ?? null;
  return { hands: shown, board: [...board], winners, kicker, verdict: say(verdictOf({ hands: shown, winners })) };
}
