import { checkWholeNumber, InputError } from "@fairdraw/core/base";
import {
  type CardLayout,
  type LayoutReading,
  layoutOf,
  PLAYER_COUNT,
  type PlaceSizes,
  type PokerGame,
  readLayout,
  shortText,
} from "@fairdraw/core/poker";

/** A kind of poker that a page offers. */
export interface GameChoice extends PlaceSizes {
  /** Its name in a link. */
  value: string;
  label: string;
  /** Whose rule makes a hand. */
  game: PokerGame;
}

/** A table as text, for a link. A full stop comes between hands, so a range writes its own as `_`. */
export type CardValues = Record<"hands" | "board" | "dead", string>;

const CARDS_RUN_TOGETHER = /^([2-9TJQKA][cdhs])+$/;

/** The text of each place of a table, with no spaces. */
export function shortTexts({ places, known }: LayoutReading): { hands: string[]; board: string; dead: string } {
  const [board, dead] = [known.board, known.dead].map((cards) => cards.map((card) => card.code).join(""));
  return { hands: places.slice(0, known.hands.length).map(shortText), board, dead };
}

/** A table as text. */
export function makeCardValues(layout: LayoutReading): CardValues {
  const texts = shortTexts(layout);
  return { ...texts, hands: texts.hands.map((hand) => hand.replaceAll(".", "_")).join(".") };
}

function spaced(text: string): string {
  return CARDS_RUN_TOGETHER.test(text) ? text.replace(/..(?!$)/g, "$& ") : text.replaceAll("_", ".");
}

/**
 * Reads what {@link makeCardValues} wrote, with any stakes and the name of the game, which is the first if empty.
 * @throws `InputError` unless it is 2 to 10 hands and the rest of a table, all from one deck.
 */
export function parseCardValues(
  values: CardValues & { game: string; stakes?: string },
  games: readonly GameChoice[],
): [CardLayout, GameChoice] {
  const game = values.game === "" ? games[0] : games.find(({ value }) => value === values.game);
  if (!game) throw new InputError({ code: "not-a-poker-game", typed: values.game });
  const hands = values.hands.split(".").map(spaced);
  checkWholeNumber(hands.length, PLAYER_COUNT);
  const stakes = values.stakes ? values.stakes.split(".") : undefined;
  if (stakes && stakes.length !== hands.length) {
    throw new InputError({ code: "stakes-unmatched", stakes: stakes.length, hands: hands.length });
  }
  const layout = layoutOf({ hands, board: spaced(values.board), dead: spaced(values.dead), stakes });
  const { mistake } = readLayout(layout, game);
  if (mistake) throw mistake;
  return [layout, game];
}
