import { checkWholeNumber } from "@fairdraw/core/base";
import { checkKnownCards, type KnownCards, PLAYER_COUNT } from "@fairdraw/core/poker";
import { type Card, parseCards } from "@fairdraw/core/poker/deck";

/** A table as text, for a link or a worker. A full stop comes between hands. */
export type CardValues = Record<keyof KnownCards, string>;

function runTogether(cards: readonly Card[]): string {
  return cards.map((card) => card.code).join("");
}

/** A table as text. */
export function makeCardValues({ hands, board, dead }: KnownCards): CardValues {
  return { hands: hands.map(runTogether).join("."), board: runTogether(board), dead: runTogether(dead) };
}

/**
 * Reads what {@link makeCardValues} wrote.
 * @throws `InputError` unless it is 2 to 10 hands and the rest of a table, all from one deck.
 */
export function parseCardValues(values: CardValues): KnownCards {
  const hands = values.hands.split(".");
  checkWholeNumber(hands.length, PLAYER_COUNT);
  const known = { hands: hands.map(parseCards), board: parseCards(values.board), dead: parseCards(values.dead) };
  checkKnownCards(known);
  return known;
}
