import { InputError, range } from "../../base/index.ts";
import type { Audience } from "../../languages/index.ts";
import { say, type Tell } from "../../words/index.ts";
import { type BingoCard, CardSet, countInRanges } from "../cards/index.ts";
import { cardsOfGame, checkEveningSettings, eachRule, parseInPlay, unitOf } from "../evening/index.ts";
import type { Kind } from "../variants/index.ts";

/** The cards of one player. They follow from the set's code, so none of this is secret. */
export interface PlayerCards extends Kind, Audience {
  /** The event's title, which may be empty. */
  title: string;
  set: string;
  /** The numbers of the cards or, with books, of the books, such as `4-6`. */
  cards: string;
  /** The pages in each book, or `null` if the player keeps the same cards all night. */
  bookPages: number | null;
}

const IDS_LISTED = 3;

/**
 * Checks a player's cards, and gives them in their tidy form.
 * @throws {@link InputError} if a value is wrong, or there are no cards or too many.
 */
export function checkPlayerCards(player: PlayerCards): PlayerCards {
  const { title, balls, list, set, cards, bookPages } = checkEveningSettings(player);
  const { excerpt } = player;
  const count = countInRanges(parseInPlay(cards, player));
  const most = eachRule(player).max;
  if (set === null || count === 0 || count > most) {
    throw new InputError({ code: "too-many-for-a-link", most, unit: unitOf(player), count }, "cards");
  }
  return { title, balls, ...(list && { list }), ...(excerpt && { excerpt }), set, cards, bookPages };
}

/** The cards that a player daubs in a game. Without books they are the same in every game. */
export function cardsForGame(player: PlayerCards, game: number): BingoCard[] {
  const set = new CardSet(player.set, player);
  return cardsOfGame(player, player.cards, game).map((number) => set.card(number));
}

/** What a player holds, in a few words: `card 417B`, `tickets 1K to 6D` or `book 12`. */
export function describePlayerCards(player: PlayerCards, tell: Tell = say): string {
  const ranges = parseInPlay(player.cards, player);
  const set = new CardSet(player.set, player);
  const nameOf = (number: number): string => (player.bookPages === null ? set.idOf(number) : String(number));
  const names = ranges.flatMap(([first, last]) =>
    last - first < IDS_LISTED
      ? range(first, last).map(nameOf)
      : tell({ code: "run-of-ids", first: nameOf(first), last: nameOf(last) }),
  );
  return tell({ code: "player-holds", unit: unitOf(player), count: countInRanges(ranges), names });
}
