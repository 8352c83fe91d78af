import { type BallCount, variantOf } from "../variants/index.ts";
import type { CardRange } from "./card-ranges.ts";

/** How a set is cut into books. A page is one strip: a 75-ball card, or six 90-ball tickets. */
export interface BookLayout {
  balls: BallCount;
  /** The pages in each book. */
  pages: number;
}

/** The cards on one page of one book, both counted from 1. A set's cards run through book 1, then book 2, and so on. */
export function cardsOnBookPage(layout: BookLayout, book: number, page: number): CardRange {
  const { cardsPerStrip } = variantOf(layout);
  const last = cardsPerStrip * ((book - 1) * layout.pages + page);
  return [last - cardsPerStrip + 1, last];
}

/** The book and the page that a card is on. */
export function bookPageOf(layout: BookLayout, card: number): { book: number; page: number } {
  const pagesBefore = Math.floor((card - 1) / variantOf(layout).cardsPerStrip);
  return { book: Math.floor(pagesBefore / layout.pages) + 1, page: (pagesBefore % layout.pages) + 1 };
}
