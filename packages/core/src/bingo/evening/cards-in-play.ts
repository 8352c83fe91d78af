import { type BookLayout, bookPageOf, type CardRange, cardsOnBookPage, numbersInRanges } from "../cards/index.ts";
import { type EveningSettings, parseInPlay } from "./settings.ts";

/** The settings that decide which cards a game is played on. */
export type CardSettings = Pick<EveningSettings, "set" | "balls" | "bookPages">;

/** The page of a book that a game is played on, or `null` without books. Games past the last page start again at 1. */
export function pageOfGame({ bookPages }: CardSettings, gameNumber: number): number | null {
  return bookPages === null ? null : ((gameNumber - 1) % bookPages) + 1;
}

function layoutOf({ balls, bookPages }: CardSettings): BookLayout | null {
  return bookPages === null ? null : { balls, pages: bookPages };
}

/** The book and page that a card is on, or `null` without books. */
export function placeInBooks(settings: CardSettings, card: number): { book: number; page: number } | null {
  const layout = layoutOf(settings);
  return layout && bookPageOf(layout, card);
}

/** Whether a card, or its book, is listed. When nothing is listed, every card counts as in play. */
export function isInPlay(settings: CardSettings, listed: readonly CardRange[], card: number): boolean {
  const number = placeInBooks(settings, card)?.book ?? card;
  return listed.length === 0 || listed.some(([first, last]) => first <= number && number <= last);
}

/**
 * The numbers of the cards on which a game is played.
 * @param listed The cards or books in play, such as `1-200`.
 */
export function cardsOfGame(settings: CardSettings, listed: string, gameNumber: number): number[] {
  const numbers = numbersInRanges(parseInPlay(listed, settings));
  const [layout, page] = [layoutOf(settings), pageOfGame(settings, gameNumber)];
  if (layout === null || page === null) return numbers;
  return numbersInRanges(numbers.map((book) => cardsOnBookPage(layout, book, page)));
}
