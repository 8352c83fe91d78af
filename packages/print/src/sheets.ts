import { range } from "@fairdraw/core/base";
import { type Variant, variantOf } from "@fairdraw/core/bingo/variants";
import type { PrintOrder } from "./order.ts";

/** Which card goes where. */
export interface Sheets {
  count: number;
  /** The numbers of the cards on a sheet, counted from 0, in reading order. An empty place is `null`. */
  cardsOn: (sheet: number) => (number | null)[];
}

/** Whether a kind is printed as tickets that stay together in their strip, and not as cards that are cut apart. */
export function comesInStrips({ cardsPerStrip }: Variant): boolean {
  return cardsPerStrip > 1;
}

/** Whether the order is for books that are made by cutting the printed stack into piles. */
export function isCutIntoBooks({ evening, perPage }: PrintOrder): boolean {
  return evening.bookPages !== null && !comesInStrips(variantOf(evening)) && perPage > 1;
}

/** Shares an order's cards out among sheets of paper. */
export function planSheets(order: PrintOrder): Sheets {
  const { evening, perPage } = order;
  const { cardsPerStrip } = variantOf(evening);
  const [first, last] = order.cards;
  const plan = (count: number, cardAt: (sheet: number, place: number) => number | null): Sheets => ({
    count,
    cardsOn: (sheet) =>
      range(0, perPage - 1)
        .map((place) => cardAt(sheet, place))
        .map((card) => (card !== null && card >= first && card <= last ? card : null)),
  });

  if (cardsPerStrip > 1 && (evening.bookPages !== null || perPage >= cardsPerStrip)) {
    // No sheet mixes two strips, since only a whole strip has every number once.
    const stripsBefore = Math.floor((first - 1) / cardsPerStrip);
    const sheetsPerStrip = Math.ceil(cardsPerStrip / perPage);
    return plan((Math.ceil(last / cardsPerStrip) - stripsBefore) * sheetsPerStrip, (sheet, place) => {
      const inStrip = (sheet % sheetsPerStrip) * perPage + place;
      const strips = stripsBefore + Math.floor(sheet / sheetsPerStrip);
      return inStrip < cardsPerStrip ? strips * cardsPerStrip + inStrip + 1 : null;
    });
  }
  const count = Math.ceil((last - first + 1) / perPage);
  // Each place becomes a pile when the stack is cut, so the cards of books run down through the sheets.
  if (isCutIntoBooks(order)) return plan(count, (sheet, place) => first + place * count + sheet);
  return plan(count, (sheet, place) => first + sheet * perPage + place);
}

/** How many pages an order's PDF has. */
export function countPages(order: PrintOrder): number {
  return planSheets(order).count + Number(order.hostPage);
}
