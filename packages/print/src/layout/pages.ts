import { range } from "@fairdraw/core/base";
import { bookPageOf, CardSet } from "@fairdraw/core/bingo/cards";
import type { RoomWords } from "@fairdraw/core/room-words";
import { say } from "@fairdraw/core/words";
import type { Area, Page, Pages, Part } from "../drawing.ts";
import { ImageChecker } from "../images.ts";
import { PER_PAGE, type PrintOrder } from "../order.ts";
import { comesInStrips, countPages, planSheets } from "../sheets.ts";
import type { Typeface } from "../typeface.ts";
import { type BookPage, describeBookPage, gameBand } from "./book-page.ts";
import { cardTemplate } from "./card.ts";
import { type Design, designOf, findingsOf, type Misfit, type Template } from "./design.ts";
import { printedGames } from "./games.ts";
import { hostPage } from "./host-page.ts";
import { hueAt, hueOfGame } from "./inks.ts";
import { layOutSheet } from "./paper.ts";
import { drawSquares, type Squares } from "./squares.ts";
import { ticketTemplate } from "./ticket.ts";

function placeInBooks({ evening }: PrintOrder, card: number): { book: number; page: number } {
  return bookPageOf({ balls: evening.balls, pages: evening.bookPages ?? 1 }, card);
}

/** Each game of a book has a hue and a template of its own, and so has each of a few strips in turn. */
function templatesOf(order: PrintOrder, design: Design, book: readonly BookPage[]): (card: number) => Template {
  const { inks, variant } = design;
  const area = { ...layOutSheet(order).places[0], x: 0, y: 0 };
  const inStrips = comesInStrips(variant);
  const templates: Template[] = [];
  // They all have cells of one size.
  let squares: Squares | undefined;
  const squaresFor = (cell: Area): Squares => (squares ??= drawSquares(design, cell));

  function make(kind: number): Template {
    const page = book.at(kind);
    const hue = page ? hueOfGame(inks, kind) : inStrips ? hueAt(inks, kind) : inks.usualHue;
    if (inStrips) return ticketTemplate(design, area, hue);
    const inBook = page ? { page, pages: book, bookOf: (card: number) => placeInBooks(order, card).book } : null;
    return cardTemplate(design, area, hue, inBook, squaresFor);
  }

  return (card) => {
    const loose = inStrips ? Math.floor((card - 1) / variant.cardsPerStrip) % inks.hues.length : 0;
    const kind = book.length === 0 ? loose : placeInBooks(order, card).page - 1;
    templates[kind] ??= make(kind);
    return templates[kind];
  };
}

function sheetDrawer(
  order: PrintOrder,
  design: Design,
  book: readonly BookPage[],
  templateOf: (card: number) => Template,
): (sheet: number) => Page {
  const set = new CardSet(order.evening.set, design.variant.kind);
  const sheets = planSheets(order);
  const { paper, places, band, guides } = layOutSheet(order);
  return (sheet) => {
    const cards = sheets.cardsOn(sheet);
    const parts: Part[] = [{ x: 0, y: 0, marks: guides }];
    if (band && cards[0] !== null) {
      const { book: number, page } = placeInBooks(order, cards[0]);
      const { blank, label } = gameBand(design, book[page - 1], band, hueOfGame(design.inks, page - 1), band.growth);
      parts.push({ x: 0, y: 0, marks: [...blank, label(design.labels.book(number))] });
    }
    for (const [place, card] of cards.entries()) {
      if (card === null) continue;
      const [{ x, y }, { blank, fillIn }] = [places[place], templateOf(card)];
      parts.push({ x, y, marks: blank });
      for (const part of fillIn(set.card(card))) parts.push({ x: x + part.x, y: y + part.y, marks: part.marks });
    }
    return { width: paper.width, height: paper.height, parts };
  };
}

/** Names the items that are too long for their squares, and the most cards on a page at which none is. */
function misfitWarning(
  order: PrintOrder,
  design: Design,
  book: readonly BookPage[],
  misfits: readonly Misfit[],
): string {
  const named = (wanted: Misfit["fault"]): string[] =>
    misfits.filter(({ fault }) => fault === wanted).map(({ item }) => design.variant.nameOf(item));
  const fitsAt = PER_PAGE.findLast(
    (perPage) => perPage < order.perPage && templatesOf({ ...order, perPage }, design, book)(1).misfits.length === 0,
  );
  const floor = design.inks.smallestText;
  return say({ code: "items-do-not-fit", split: named("split"), tiny: named("tiny"), floor, perPage: fitsAt ?? null });
}

/**
 * Lays out an order, with the host's page first. Whatever can be refused is refused here, before any page is asked for.
 * @param words In the evening's language.
 * @param images Pass the same one again, and no image is read twice.
 * @throws `InputError` if there is no font for a character, or an image is damaged.
 */
export function layOut(
  order: PrintOrder,
  typeface: Typeface,
  words: RoomWords,
  images: ImageChecker = new ImageChecker(),
): Pages {
  const { evening } = order;
  const design = designOf(order, typeface, words, images, order.hostPage);
  const games = evening.bookPages === null ? [] : printedGames(evening, design);
  const book = range(1, evening.bookPages ?? 0).map((page) => describeBookPage(evening, games, page, words));
  const templateOf = templatesOf(order, design, book);
  const { misfits } = templateOf(order.cards[0]);
  if (misfits.length > 0) design.wording.warnings.push(misfitWarning(order, design, book, misfits));
  const front = order.hostPage ? [hostPage(order, design)] : [];
  const drawSheet = sheetDrawer(order, design, book, templateOf);
  return {
    ...findingsOf(design),
    title: design.title || words.say("cards-of-set", { set: evening.set }),
    language: words.language,
    count: countPages(order),
    page: (place) => front[place] ?? drawSheet(place - front.length),
  };
}
