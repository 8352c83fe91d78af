import { type BingoCard, bookPageOf, CardSet, cardHeading, formatBoard } from "@fairdraw/core/bingo/cards";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { printable } from "@fairdraw/core/words";
import type { Stock } from "./read-stock.ts";

type ListedCard = BingoCard & { book?: number; page?: number };

function* cardsOf({ evening, cards: [first, last] }: Stock): Generator<ListedCard> {
  const { balls, bookPages } = evening;
  const set = new CardSet(evening.set, { balls });
  for (let number = first; number <= last; number++) {
    yield { ...set.card(number), ...(bookPages !== null && bookPageOf({ balls, pages: bookPages }, number)) };
  }
}

/** The cards as text, one at a time. */
export function* cardsAsText(stock: Stock): Generator<string> {
  const { title, balls, set } = stock.evening;
  let before = title && `${printable(title)}\n\n`;
  for (const { id, rows, book, page } of cardsOf(stock)) {
    const place = book === undefined ? "" : `, book ${book}, page ${page}`;
    yield `${before}${cardHeading(balls)} ${id}, set ${set}${place}\n${formatBoard(rows, variantOf({ balls }))}\n`;
    before = "\n";
  }
}

/** The cards as one JSON value, a card at a time. */
export function* cardsAsJson(stock: Stock): Generator<string> {
  let before = `{"set":${JSON.stringify(stock.evening.set)},"cards":[`;
  for (const card of cardsOf(stock)) {
    yield before + JSON.stringify(card);
    before = ",";
  }
  yield "]}\n";
}
