import { range } from "@fairdraw/core/base";
import { ALL_CARDS } from "@fairdraw/core/poker/deck";
import { type HoldemOdds, nextCardsFor } from "@fairdraw/core/poker/odds";
import { cellName, GRID_SIZE } from "@fairdraw/core/poker/ranges";

/** A starting hand or a card, and the equity that goes with it if it can be dealt. */
export interface GridCell {
  name: string;
  equity: number | undefined;
}

/** One seat's starting hands, in the rows of the usual grid. */
export function startingHandRows(odds: HoldemOdds, seat: number): GridCell[][] {
  const places = range(0, GRID_SIZE - 1);
  return places.map((row) =>
    places
      .map((column) => cellName(GRID_SIZE * row + column))
      .map((name) => ({ name, equity: odds.hands[seat].startingHands?.[name] })),
  );
}

/** One seat's equity after each next card, in a row for each suit. */
export function nextCardRows(odds: HoldemOdds, seat: number): GridCell[][] {
  const equities = new Map(nextCardsFor(odds, seat).map(({ card, equity }) => [card, equity]));
  return [3, 2, 1, 0].map((suit) =>
    ALL_CARDS.filter((card) => card.suit === suit)
      .toReversed()
      .map((card) => ({ name: card.code, equity: equities.get(card) })),
  );
}

/** A cell in six columns, so that thirteen fit a screen: its name and its equity in whole percent, or a dot. */
export function cellText({ name, equity }: GridCell): string {
  if (equity === undefined) return "  ·   ";
  return (name + String(Math.round(100 * equity)).padStart(5 - name.length)).padEnd(6);
}
