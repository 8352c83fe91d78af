import type { BallCount } from "./balls.ts";
import type { CardRange } from "./card-ranges.ts";
import { TICKETS_PER_STRIP } from "./strip.ts";

/** How a set is cut into books. A page is one 75-ball card, or one strip of six 90-ball tickets. */
export interface BookLayout {
  balls: BallCount;
  /** The pages in each book. */
  pages: number;
}

/** How many cards one page of a book has. */
export function cardsPerBookPage(balls: BallCount): number {
  return balls === 75 ? 1 : TICKETS_PER_STRIP;
}

/** The cards on one page of one book, both counted from 1. A set's cards run through book 1, then book 2, and so on. */
export function cardsOnBookPage({ balls, pages }: BookLayout, book: number, page: number): CardRange {
  const last = cardsPerBookPage(balls) * ((book - 1) * pages + page);
  return [last - cardsPerBookPage(balls) + 1, last];
}

/** The book and the page that a card is on. */
export function bookPageOf({ balls, pages }: BookLayout, card: number): { book: number; page: number } {
  const pagesBefore = Math.floor((card - 1) / cardsPerBookPage(balls));
  return { book: Math.floor(pagesBefore / pages) + 1, page: (pagesBefore % pages) + 1 };
}
