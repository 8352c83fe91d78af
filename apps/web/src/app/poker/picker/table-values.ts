import { checkWholeNumber } from "@fairdraw/core/base";
import { checkTable, PLAYER_COUNT, type Table } from "@fairdraw/core/poker";
import { type Card, parseCards } from "@fairdraw/core/poker/deck";

/** A table as text, for a link or a worker. A full stop comes between hands. */
export type TableValues = Record<keyof Table, string>;

function runTogether(cards: readonly Card[]): string {
  return cards.map((card) => card.code).join("");
}

/** A table as text. */
export function makeTableValues({ hands, board, dead }: Table): TableValues {
  return { hands: hands.map(runTogether).join("."), board: runTogether(board), dead: runTogether(dead) };
}

/**
 * Reads what {@link makeTableValues} wrote.
 * @throws `InputError` unless it is 2 to 10 hands and the rest of a table, all from one deck.
 */
export function parseTableValues(values: TableValues): Table {
  const hands = values.hands.split(".");
  checkWholeNumber(hands.length, PLAYER_COUNT);
  const table = { hands: hands.map(parseCards), board: parseCards(values.board), dead: parseCards(values.dead) };
  checkTable(table);
  return table;
}
