import { InputError, range } from "../../base/index.ts";
import { countOf, formatCount, listInWords } from "../../words/index.ts";
import { type BallCount, type BingoCard, CardSet, cardNoun, cardsPerBookPage, countInRanges } from "../cards/index.ts";
import { cardsOfGame, checkEveningSettings, parseInPlay } from "../evening/index.ts";

/** The cards of one player. They follow from the set's code, so none of this is secret. */
export interface PlayerCards {
  /** The event's title, which may be empty. */
  title: string;
  balls: BallCount;
  set: string;
  /** The numbers of the cards or, with books, of the books, such as `4-6`. */
  cards: string;
  /** The pages in each book, or `null` if the player keeps the same cards all night. */
  bookPages: number | null;
}

/** The most cards that one player has in one game: six strips of 90-ball tickets. */
const MOST_CARDS_ON_PHONE = 36;

const IDS_LISTED = 3;

/** What is handed out and counted: a `book`, a `card` or a `ticket`. */
export function unitOf({ balls, bookPages }: Pick<PlayerCards, "balls" | "bookPages">): string {
  return bookPages === null ? cardNoun(balls) : "book";
}

/** How many of those one link can hold. */
export function mostInLink({ balls, bookPages }: Pick<PlayerCards, "balls" | "bookPages">): number {
  return MOST_CARDS_ON_PHONE / (bookPages === null ? 1 : cardsPerBookPage(balls));
}

/**
 * Checks a player's cards, and gives them in their tidy form.
 * @throws {@link InputError} if a value is wrong, or there are no cards or too many.
 */
export function checkPlayerCards(player: PlayerCards): PlayerCards {
  const { title, balls, set, cards, bookPages } = checkEveningSettings(player);
  const count = countInRanges(parseInPlay(cards, player));
  if (set === null || count === 0 || count > mostInLink(player)) {
    const most = countOf(mostInLink(player), unitOf(player));
    throw new InputError(`A link holds 1 to ${most}, not ${formatCount(count)}.`, "cards");
  }
  return { title, balls, set, cards, bookPages };
}

/** The cards that a player daubs in a game. Without books they are the same in every game. */
export function cardsForGame(player: PlayerCards, game: number): BingoCard[] {
  const set = new CardSet(player.set, player);
  return cardsOfGame(player, player.cards, game).map((number) => set.card(number));
}

/** What a player holds, in a few words: `card 417B`, `tickets 1K to 6D` or `book 12`. */
export function describePlayerCards(player: PlayerCards): string {
  const ranges = parseInPlay(player.cards, player);
  const set = new CardSet(player.set, player);
  const nameOf = (number: number): string => (player.bookPages === null ? set.idOf(number) : String(number));
  const names = ranges.flatMap(([first, last]) =>
    last - first < IDS_LISTED ? range(first, last).map(nameOf) : `${nameOf(first)} to ${nameOf(last)}`,
  );
  return `${unitOf(player)}${countInRanges(ranges) === 1 ? "" : "s"} ${listInWords(names)}`;
}
