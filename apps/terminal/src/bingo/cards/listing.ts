import { type BingoCard, bookPageOf, CardSet, formatBoard } from "@fairdraw/core/bingo/cards";
import { cardsOfRun } from "@fairdraw/core/bingo/evening";
import { type BingoRows, type Kind, variantOf } from "@fairdraw/core/bingo/variants";
import type { RoomWords } from "@fairdraw/core/room-words";
import { printable } from "@fairdraw/core/words";
import { itemsOf } from "../text/calls.ts";
import type { CardsToMake } from "./write-cards.ts";

type ListedCard = BingoCard & { book?: number; page?: number };

function* cardsOf({ evening, ...run }: CardsToMake): Generator<ListedCard> {
  const [first, last] = cardsOfRun(evening, run);
  const { balls, bookPages } = evening;
  const set = new CardSet(evening.set, evening);
  for (let number = first; number <= last; number++) {
    yield { ...set.card(number), ...(bookPages !== null && bookPageOf({ balls, pages: bookPages }, number)) };
  }
}

type Drawer = (rows: BingoRows) => string;

/** What draws a kind's cards. The tables that measure text are slow to load, and numbers do without them. */
export async function drawerFor(kind: Kind, { say }: RoomWords): Promise<Drawer> {
  const [variant, free] = [variantOf(kind), say("free-square")];
  if (!variant.showsText) return (rows) => formatBoard(rows, variant, free);
  const { textCardLines } = await import("../text/text-card.ts");
  return (rows) => textCardLines(variant, rows, {}, free).join("\n");
}

/** The cards as text, one at a time. */
export function* cardsAsText(cards: CardsToMake, draw: Drawer, { say }: RoomWords): Generator<string> {
  const { title, set } = cards.evening;
  const variant = variantOf(cards.evening);
  let before = title && `${printable(title)}\n\n`;
  for (const { id, rows, book, page } of cardsOf(cards)) {
    const card = say("card-of-set", { card: say("card-with-id", { noun: variant.noun, card: id }), set });
    yield `${before}${book && page ? say("card-in-book", { card, book, page }) : card}\n${draw(rows)}\n`;
    before = "\n";
  }
}

/** The cards as one JSON value, a card at a time. */
export function* cardsAsJson(cards: CardsToMake): Generator<string> {
  const head = JSON.stringify({ set: cards.evening.set, ...itemsOf(variantOf(cards.evening)) });
  let before = `${head.slice(0, -1)},"cards":[`;
  for (const card of cardsOf(cards)) {
    yield before + JSON.stringify(card);
    before = ",";
  }
  yield "]}\n";
}
