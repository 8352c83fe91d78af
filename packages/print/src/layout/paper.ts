import { variantOf } from "@fairdraw/core/bingo/variants";
import type { Area, Mark } from "../drawing.ts";
import type { Paper, PerPage, PrintOrder } from "../order.ts";
import { comesInStrips } from "../sheets.ts";
import { cellsOf, cutTop, type Division, inset, rulesOf } from "./areas.ts";

/** How each sheet of an order is divided. */
export interface SheetLayout {
  paper: Area;
  /** Where the cards go, in reading order. All have one size. */
  places: Area[];
  /** Where a book's page of tickets names its game, and the further room for a caption under that. */
  band: (Area & { growth: number }) | null;
  guides: Mark[];
}

/** A quarter of an inch and a little more: office printers cannot reach nearer to the edge. */
export const MARGIN = 20;

const SIZES: Record<Paper, [short: number, long: number]> = { a4: [595.28, 841.89], letter: [612, 792] };
const BAND = { height: 44, growth: 0 };
/** A ticket that has the page to itself leaves room for larger words, on two lines. */
const LONE_BAND = { height: 58, growth: 18 };
const TICKET_GAP = 12;

/** The paper lies whichever way gives the larger numbers. */
const CARD_DIVISIONS: Record<PerPage, Division & { sideways?: true }> = {
  1: { rows: 1, columns: 1 },
  2: { rows: 1, columns: 2, sideways: true },
  4: { rows: 2, columns: 2 },
  6: { rows: 2, columns: 3, sideways: true },
};

/** A whole sheet. */
export function paperArea(paper: Paper, sideways: boolean = false): Area {
  const [width, height] = sideways ? SIZES[paper].toReversed() : SIZES[paper];
  return { x: 0, y: 0, width, height };
}

/** Divides an order's paper among its cards. */
export function layOutSheet({ evening, paper: size, perPage }: PrintOrder): SheetLayout {
  const inStrips = comesInStrips(variantOf(evening));
  const division = inStrips ? { rows: perPage, columns: 1, sideways: perPage === 1 } : CARD_DIVISIONS[perPage];
  const paper = paperArea(size, division.sideways);
  const guidesIn = (area: Area): Mark[] =>
    perPage === 1 ? [] : [rulesOf(area, division, { colour: "#777777", width: 0.5, dash: 4 })];
  // Cards are cut into equal pieces, so that they stack. Tickets mostly stay together, and lie closer.
  if (!inStrips) {
    const places = cellsOf(paper, division).map((piece) => inset(piece, perPage === 1 ? 1.5 * MARGIN : MARGIN));
    return { paper, places, band: null, guides: guidesIn(paper) };
  }
  const isBook = evening.bookPages !== null;
  const room = perPage === 1 ? LONE_BAND : BAND;
  const [band, rest] = cutTop(inset(paper, MARGIN), isBook ? room.height + room.growth : 0, isBook ? TICKET_GAP : 0);
  const tickets = inset(rest, 0, -TICKET_GAP / 2);
  const places = cellsOf(tickets, division).map((piece) => inset(piece, 0, TICKET_GAP / 2));
  return {
    paper,
    places,
    band: isBook ? { ...band, ...room } : null,
    guides: isBook ? [] : guidesIn(inset(tickets, -MARGIN, 0)),
  };
}
