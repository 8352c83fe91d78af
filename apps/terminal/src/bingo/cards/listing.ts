import { type BingoCard, bookPageOf, CardSet, formatBoard } from "@fairdraw/core/bingo/cards";
import { cardsOfRun } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { printable } from "@fairdraw/core/words";
import type { CardsToMake } from "./write-cards.ts";

type ListedCard = BingoCard & { book?: number; page?: number };

function* cardsOf({ evening, ...run }: CardsToMake): Generator<ListedCard> {
  const [first, last] = cardsOfRun(evening, run);
  const { balls, bookPages } = evening;
  const set = new CardSet(evening.set, { balls });
  for (let number = first; number <= last; number++) {
    yield { ...set.card(number), ...(bookPages !== null && bookPageOf({ balls, pages: bookPages }, number)) };
  }
}

/** The cards as text, one at a time. */
export function* cardsAsText(cards: CardsToMake): Generator<string> {
  const { title, set } = cards.evening;
  const variant = variantOf(cards.evening);
  let before = title && `${printable(title)}\n\n`;
  for (const { id, rows, book, page } of cardsOf(cards)) {
    const place = book === undefined ? "" : `, book ${book}, page ${page}`;
    yield `${before}${variant.heading} ${id}, set ${set}${place}\n${formatBoard(rows, variant)}\n`;
    before = "\n";
  }
}

/** The cards as one JSON value, a card at a time. */
export function* cardsAsJson(cards: CardsToMake): Generator<string> {
  let before = `{"set":${JSON.stringify(cards.evening.set)},"cards":[`;
  for (const card of cardsOf(cards)) {
    yield before + JSON.stringify(card);
    before = ",";
  }
  yield "]}\n";
}
