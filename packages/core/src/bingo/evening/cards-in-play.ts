import { checkWholeNumber, InputError } from "../../base/index.ts";
import {
  type BookLayout,
  bookPageOf,
  type CardRange,
  cardsOnBookPage,
  checkCardsInPlay,
  countInRanges,
  numbersInRanges,
  parseCardRanges,
} from "../cards/index.ts";
import { variantOf } from "../variants/index.ts";
import { type CardRun, runRules, type Stock } from "./card-run.ts";

/**
 * Reads the cards or books in play of an evening.
 * @throws {@link InputError} if there is no set, or the list is unclear or reaches past a limit.
 */
export function parseInPlay(text: string, stock: Stock): CardRange[] {
  const ranges = parseCardRanges(text);
  const highest = ranges.at(-1)?.[1];
  if (highest === undefined) return ranges;
  if (!stock.set) throw new InputError({ code: "cards-need-a-set" }, "cards");
  if (stock.bookPages !== null) {
    checkCardsInPlay(countInRanges(ranges) * variantOf(stock).cardsPerStrip);
    checkWholeNumber(highest, { ...runRules(stock).from, name: "A book's number", field: "cards" });
  }
  return ranges;
}

/** The shortest run that has all of an evening's cards or books in play; `null` if it lists none. */
export function runInPlay(evening: Stock & { cards: string }): CardRun | null {
  const ends = parseInPlay(evening.cards, evening).flat();
  return ends.length === 0 ? null : { from: ends[0], count: ends[ends.length - 1] - ends[0] + 1 };
}

/** The page of a book that a game is played on, or `null` without books. Games past the last page start again at 1. */
export function pageOfGame({ bookPages }: Stock, gameNumber: number): number | null {
  return bookPages === null ? null : ((gameNumber - 1) % bookPages) + 1;
}

function layoutOf({ balls, bookPages }: Stock): BookLayout | null {
  return bookPages === null ? null : { balls, pages: bookPages };
}

/** The book and page that a card is on, or `null` without books. */
export function placeInBooks(settings: Stock, card: number): { book: number; page: number } | null {
  const layout = layoutOf(settings);
  return layout && bookPageOf(layout, card);
}

/** The number that a card is listed and handed out under: its book's, or else its own. */
export function listedNumber(settings: Stock, card: number): number {
  return placeInBooks(settings, card)?.book ?? card;
}

/** Whether a card, or its book, is listed. When nothing is listed, every card counts as in play. */
export function isInPlay(settings: Stock, listed: readonly CardRange[], card: number): boolean {
  const number = listedNumber(settings, card);
  return listed.length === 0 || listed.some(([first, last]) => first <= number && number <= last);
}

/**
 * The numbers of the cards on which a game is played.
 * @param listed The cards or books in play, such as `1-200`.
 */
export function cardsOfGame(settings: Stock, listed: string, gameNumber: number): number[] {
  const numbers = numbersInRanges(parseInPlay(listed, settings));
  const [layout, page] = [layoutOf(settings), pageOfGame(settings, gameNumber)];
  if (layout === null || page === null) return numbers;
  return numbersInRanges(numbers.map((book) => cardsOnBookPage(layout, book, page)));
}
