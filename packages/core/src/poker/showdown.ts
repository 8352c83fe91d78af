import { checkCall, checkWholeNumber, InputError } from "../base/index.ts";
import { type Fact, say } from "../words/index.ts";
import { chanceOfKind } from "./categories.ts";
import { type Card, type Cards, cardsOf, HAND_COUNT, HAND_SIZE } from "./deck/index.ts";
import { checkKnownCards, FLOP_SIZE, handField, leadingSeats } from "./known-cards.ts";
import { OMAHA_SIZES, type PokerGame, parseGame, playableCards } from "./omaha.ts";
import { MOST_CARDS, type RankedHand, rankHand } from "./rank-hand.ts";

/** One player's hand at a showdown. */
export interface ShownHand extends RankedHand {
  /** The player's own cards, as given. */
  cards: Card[];
  /** The chance that so many cards (in Omaha, five) make a hand of this category. A royal flush counts as one of its own. */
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
  /** Only there in Omaha. */
  game?: PokerGame;
}

/** A player's cards, or `"fold"` for one who has given up. */
export type FinalHand = Cards | "fold";

/** A showdown in which players may have folded. */
export interface FoldedShowdown extends Omit<Showdown, "hands"> {
  /** `null` for a player who folded. */
  hands: (ShownHand | null)[];
}

/** What else is on the table at a showdown. */
export interface ShowdownOptions {
  /** Up to five cards that all players share. */
  board?: readonly Card[];
  /** `holdem` unless given, whose rule serves draw and stud too. */
  game?: PokerGame;
}

/** The hands at a showdown, with `null` for those that have no part in it. */
type Contest = { hands: readonly (ShownHand | null)[] };

function checkHandSize(game: PokerGame, found: number, board: number, seat: number): void {
  if (game === "omaha") {
    const { min, max } = OMAHA_SIZES;
    if (found < min || found > max) throw new InputError({ code: "wrong-omaha-cards", seat, found }, handField(seat));
    if (board < FLOP_SIZE) throw new InputError({ code: "omaha-needs-flop", found: board }, "board");
    return;
  }
  const [min, max] = [Math.max(1, HAND_SIZE - board), MOST_CARDS - board];
  if (found >= min && found <= max) return;
  throw new InputError({ code: "wrong-hand-size", seat, found, board, min, max }, handField(seat));
}

/** Omaha has no table of its own, so its hands are as rare as those of five cards. */
function cardsForRarity(game: PokerGame | undefined, hand: readonly Card[], board: readonly Card[]): number {
  return game === "omaha" ? HAND_SIZE : hand.length + board.length;
}

function bestFirst(hands: Contest["hands"]): ShownHand[] {
  return hands.filter((hand) => hand !== null).sort((a, b) => a.rank - b.rank);
}

/** The first cards that differ between the winner and the next best hand, and their place, if both go by one name. */
function decidingCards([winner, ...others]: readonly RankedHand[]): { cards: [Card, Card]; place: number } | null {
  const runnerUp = others.find(({ rank }) => rank > winner.rank);
  if (runnerUp?.name !== winner.name) return null;
  const place = winner.best.findIndex((card, at) => card.face !== runnerUp.best[at].face);
  return { cards: [winner.best[place], runnerUp.best[place]], place };
}

/** Who won, and why, as a fact. */
export function verdictOf({ hands, winners }: Contest & Pick<Showdown, "winners">): Fact {
  const shown = bestFirst(hands);
  const { category, best } = shown[0];
  const deciding = decidingCards(shown);
  const decider = deciding && { faces: deciding.cards.map((card) => card.face), place: deciding.place };
  return { code: "showdown", category, faces: best.map((card) => card.face), hands: hands.length, winners, decider };
}

/** The winners among some hands, and the card that decided. */
export function judge(hands: Contest["hands"]): Pick<Showdown, "winners" | "kicker"> {
  const winners = leadingSeats(hands.map((hand) => hand?.rank ?? Number.POSITIVE_INFINITY));
  return { winners, kicker: decidingCards(bestFirst(hands))?.cards[0] ?? null };
}

/** A warning if the players hold different numbers of cards, which is most likely a slip. */
export function unequalHands({ hands }: Contest): Fact | null {
  const sizes = hands.map((hand) => hand?.cards.length);
  const held = sizes.filter((size) => size !== undefined);
  const [most, fewest] = [Math.max(...held), Math.min(...held)].map((size) => ({ size, seat: sizes.indexOf(size) }));
  return most.size === fewest.size ? null : { code: "unequal-hands", most, fewest };
}

/** Explains the rarities of a showdown by that of the first hand. */
export function rarityNote({ hands, board, game }: Contest & Pick<Showdown, "board" | "game">): Fact {
  const [{ cards, chance }] = hands.filter((hand) => hand !== null);
  return { code: "rarity-means", chance, cards: cardsForRarity(game, cards, board) };
}

/** As {@link showdown}, where a hand may be `"fold"`. */
export function foldedShowdown(
  given: readonly FinalHand[],
  options: Omit<ShowdownOptions, "board"> & { board?: Cards },
): FoldedShowdown {
  const [board, game] = [cardsOf(options.board ?? [], "board"), parseGame(options.game)];
  const hands = Array.from(given, (hand, seat) => (hand === "fold" ? "fold" : cardsOf(hand, handField(seat))));
  checkWholeNumber(hands.length, HAND_COUNT);
  checkKnownCards({ hands: hands.map((hand) => (hand === "fold" ? [] : hand)), board, dead: [] });
  if (hands.every((hand) => hand === "fold")) throw new InputError({ code: "everyone-folded" }, handField(0));
  const shown = hands.map((cards, seat): ShownHand | null => {
    if (cards === "fold") return null;
    checkHandSize(game, cards.length, board.length, seat);
    const ranked = rankHand(playableCards(game, cards, board));
    return { cards: [...cards], ...ranked, chance: chanceOfKind(ranked.rank, cardsForRarity(game, cards, board)) };
  });
  const { winners, kicker } = judge(shown);
  const verdict = say(verdictOf({ hands: shown, winners }));
  return { hands: shown, board: [...board], winners, kicker, verdict, ...(game === "omaha" && { game }) };
}

/**
 * Names each hand and picks the winners. A player's hand is the best five of their own cards and the board's.
 * @param hands From 1 to 10, each of which makes 5 to 7 cards with the board. In Omaha each has 4 or 5.
 * @throws `RangeError` for any other counts, or a card that is there twice.
 * @example
 * showdown([parseCards("5h 7d"), parseCards("3h 6d")], { board: parseCards("4c 9c 9d 9h 9s") }).winners; // [0]
 */
export function showdown(
  hands: readonly Cards[],
  options: Omit<ShowdownOptions, "board"> & { board?: Cards } = {},
): Showdown {
  checkCall("showdown", hands, options);
  checkWholeNumber(hands.length, HAND_COUNT);
  // Only cards can be read, so nobody has folded.
  return foldedShowdown(
    Array.from(hands, (hand, seat) => cardsOf(hand, handField(seat))),
    options,
  ) as Showdown;
}
