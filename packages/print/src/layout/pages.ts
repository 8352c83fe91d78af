import { range } from "@fairdraw/core/base";
import { bookPageOf, CardSet } from "@fairdraw/core/bingo/cards";
import { variantOf } from "@fairdraw/core/bingo/variants";
import type { Page, Part } from "../drawing.ts";
import type { PrintOrder } from "../order.ts";
import { comesInStrips, countPages, planSheets } from "../sheets.ts";
import type { Typeface } from "../typeface.ts";
import { describeBookPage, gameBand, patternsOfGames } from "./book-page.ts";
import { cardTemplate } from "./card.ts";
import type { Design, Template } from "./design.ts";
import { hostPage } from "./host-page.ts";
import { hueAt, INKS } from "./inks.ts";
import { Lettering } from "./lettering.ts";
import { layOutSheet } from "./paper.ts";
import { ticketTemplate } from "./ticket.ts";

/** An order's pages, each drawn when it is asked for. */
export interface Pages {
  /** The document's name. */
  title: string;
  count: number;
  /** A page by its place, counted from 0. The host's page comes first. */
  page: (place: number) => Page;
}

/** The hue of cards that are in no book or strip: green, like the table. */
const USUAL_HUE = 3;

function sheetDrawer(order: PrintOrder, design: Design): (sheet: number) => Page {
  const { evening } = order;
  const { balls, bookPages } = evening;
  const set = new CardSet(evening.set, { balls });
  const inStrips = comesInStrips(design.variant);
  const sheets = planSheets(order);
  const { paper, places, band, guides } = layOutSheet(order);
  const cardArea = { ...places[0], x: 0, y: 0 };
  const games = bookPages === null ? [] : patternsOfGames(evening, design.lettering.typeface);
  const pagesOfBook = range(1, bookPages ?? 0).map((page) => describeBookPage(evening, games, page));
  const placeInBooks = (card: number): { book: number; page: number } =>
    bookPageOf({ balls, pages: bookPages ?? 1 }, card);

  // Each game of a book has a hue and a template of its own, and so has each of a few strips in turn.
  const templates: Template[] = [];
  function templateOf(card: number): Template {
    const strip = Math.floor((card - 1) / design.variant.cardsPerStrip);
    const loose = inStrips ? strip % design.inks.hues.length : USUAL_HUE;
    const kind = bookPages === null ? loose : placeInBooks(card).page - 1;
    const hue = hueAt(design.inks, kind);
    const inBook =
      bookPages === null ? null : { page: pagesOfBook[kind], bookOf: (of: number) => placeInBooks(of).book };
    templates[kind] ??= inStrips ? ticketTemplate(design, cardArea, hue) : cardTemplate(design, cardArea, hue, inBook);
    return templates[kind];
  }

  return (sheet) => {
    const cards = sheets.cardsOn(sheet);
    const parts: Part[] = [{ x: 0, y: 0, marks: guides }];
    if (band && cards[0] !== null) {
      const { book, page } = placeInBooks(cards[0]);
      const { blank, bookNumber } = gameBand(design, pagesOfBook[page - 1], band, hueAt(design.inks, page - 1));
      parts.push({ x: 0, y: 0, marks: [...blank, bookNumber(book)] });
    }
    for (const [place, card] of cards.entries()) {
      if (card === null) continue;
      const [{ x, y }, { blank, fillIn }] = [places[place], templateOf(card)];
      parts.push({ x, y, marks: blank }, { x, y, marks: fillIn(set.card(card)) });
    }
    return { width: paper.width, height: paper.height, parts };
  };
}

/**
 * Lays out an order. Whatever can be refused is refused here, before any page is asked for.
 * @throws `InputError` if the font lacks a character, or the evening is too long for the host's QR code.
 */
export function layOut(order: PrintOrder, typeface: Typeface): Pages {
  const { set } = order.evening;
  const title = typeface.prepare(order.evening.title, "The title", "title");
  const variant = variantOf(order.evening);
  const design: Design = { lettering: new Lettering(typeface), inks: INKS[order.look], variant, title, set };
  const front = order.hostPage ? [hostPage(order, design)] : [];
  const drawSheet = sheetDrawer(order, design);
  return {
    title: title || `Bingo cards of set ${set}`,
    count: countPages(order),
    page: (place) => front[place] ?? drawSheet(place - front.length),
  };
}
